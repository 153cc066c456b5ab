#include "state/Settings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTextStream>

namespace sandbox {
namespace {

const QString toolbarGroup = "SandboxToolbar/";
const QStringList themeNames{"system", "light", "dark"};
const QStringList magnetNames{"off", "pieces", "everything"};
constexpr qsizetype mostRecentFiles = 30;

QString viewKey(const QString& path)
{
    return "Views/" + (path.isEmpty()
                           ? QByteArray("demo")
                           : QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex().left(16));
}

std::unique_ptr<QSettings> openFile(const QString& path)
{
    return path.isEmpty()
               ? std::make_unique<QSettings>(QSettings::IniFormat, QSettings::UserScope, "sandbox-editor", "settings")
               : std::make_unique<QSettings>(QFileInfo(path).absoluteFilePath(), QSettings::IniFormat);
}

/// QSettings also reports a byte order mark before a heading as an error, though it reads such a file well.
bool hasStrayLine(const QString& path)
{
    QFile file(path);
    const QRegularExpression stray(R"(^\h*(\[[^\]\n]*|[^\s;\[][^=\n]*)$)", QRegularExpression::MultilineOption);
    return file.open(QIODevice::ReadOnly) && QTextStream(&file).readAll().contains(stray);
}

/// Each as "UNIT:AXIS:FOLDER", with nothing for what is not set.
QStringList entriesOf(const QMap<QString, Units>& folders)
{
    QStringList entries;
    for (const auto& [folder, units] : folders.asKeyValueRange())
        if (units.isSet())
            entries << QString("%1:%2:%3").arg(units.lengthName(), units.axisName(), folder);
    return entries;
}

} // namespace

QString Settings::languageIn(const QString& path)
{
    return openFile(path)->value("Interface/language").toString();
}

Settings::Settings(const QString& path) : m_isUsersOwn(path.isEmpty()), m_file(openFile(path))
{
    m_file->allKeys(); // sections are parsed only when first read
    if (m_file->status() == QSettings::FormatError && hasStrayLine(m_file->fileName())) {
        // QSettings drops the lines that it cannot read as soon as it writes.
        const QString copy = m_file->fileName() + ".damaged";
        QFile::remove(copy);
        QFile::copy(m_file->fileName(), copy);
        complain(
            tr("some lines are not in INI form; the file as it was is kept as %1").arg(QFileInfo(copy).fileName()));
    } else if (m_file->status() == QSettings::AccessError || !m_file->isWritable()) {
        complain(tr("the file cannot be read or written, so settings will not be kept"));
    }
    readPreferences();
}

void Settings::complain(const QString& cause)
{
    m_problems << m_file->fileName() + ": " + cause;
}

QString Settings::recoveryFolder() const
{
    return m_isUsersOwn
               ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sandbox-editor/recovery"
               : m_file->fileName() + ".recovery";
}

QString Settings::cacheFolder() const
{
    return m_isUsersOwn ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/sandbox-editor"
                        : m_file->fileName() + ".cache";
}

QString Settings::modelFolder() const
{
    return m_isUsersOwn
               ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sandbox-editor/models"
               : m_file->fileName() + ".models";
}

void Settings::bind(SandboxToolbarState& state)
{
    QVariantMap payload;
    for (const QString& key : SandboxToolbarState::legacyKeys() + state.captureState().keys())
        if (m_file->contains(toolbarGroup + key))
            payload[key] = m_file->value(toolbarGroup + key);
    try {
        state.restoreState(payload.isEmpty() ? std::nullopt : std::optional(payload));
        if (payload != state.captureState())
            storeMode(state);
    } catch (const InvalidMode& error) {
        complain(error.message());
    }
    connect(&state, &SandboxToolbarState::changed, this, [this, &state] { storeMode(state); });
}

void Settings::storeMode(const SandboxToolbarState& state)
{
    for (const QString& key : SandboxToolbarState::legacyKeys())
        m_file->remove(toolbarGroup + key);
    const QVariantMap payload = state.captureState();
    for (auto entry = payload.begin(); entry != payload.end(); ++entry)
        m_file->setValue(toolbarGroup + entry.key(), entry.value());
}

void Settings::readPreferences()
{
    for (const auto& [key, value, least, most] : m_preferences.numbers()) {
        const QVariant stored = m_file->value(key, *value);
        bool isNumber = false;
        if (const double number = stored.toDouble(&isNumber); isNumber && number >= least && number <= most)
            *value = number;
        else
            complain(tr("%1 cannot be \"%2\"; it must be a number from %3 to %4")
                         .arg(key, stored.toStringList().join(','), QString::number(least), QString::number(most)));
    }
    for (const auto& [key, value] : m_preferences.switches())
        *value = readChoice(key, {"false", "true"}, *value ? 1 : 0) == 1;
    m_preferences.theme = static_cast<Theme>(readChoice("Interface/theme", themeNames, 0));
    Magnet& magnet = m_preferences.move.magnet;
    magnet = static_cast<Magnet>(readChoice("Move/magnet", magnetNames, static_cast<int>(magnet)));
    m_preferences.language = m_file->value("Interface/language").toString();
    m_preferences.environment = m_file->value("Picture/environment").toString();
    m_preferences.libraryFolders = m_file->value("Library/folders").toStringList();
    m_preferences.favouriteModels = m_file->value("Library/favourites").toStringList();
    for (const QString& entry : m_file->value("Library/units").toStringList())
        m_preferences.libraryUnits[entry.section(':', 2)] =
            Units::named(entry.section(':', 0, 0).toStdString(), entry.section(':', 1, 1).toStdString());
}

int Settings::readChoice(const char* key, const QStringList& names, int fallback)
{
    const QString name = m_file->value(key, names[fallback]).toString();
    if (names.contains(name))
        return static_cast<int>(names.indexOf(name));
    complain(SandboxToolbarState::tr("%1 cannot be \"%2\"; it must be one of: %3").arg(key, name, names.join(", ")));
    return fallback;
}

void Settings::setPreferences(const Preferences& preferences)
{
    Preferences old = std::exchange(m_preferences, preferences);
    const auto store = [this](const char* key, const QVariant& before, const QVariant& after) {
        if (before != after)
            m_file->setValue(key, after);
    };
    for (std::size_t i = 0; const Preferences::Number& number : m_preferences.numbers())
        store(number.key, *old.numbers()[i++].value, *number.value);
    store("Interface/theme", themeNames[static_cast<int>(old.theme)], themeNames[static_cast<int>(preferences.theme)]);
    for (std::size_t i = 0; const auto& [key, value] : m_preferences.switches())
        store(key, *old.switches()[i++].second, *value);
    store("Move/magnet", magnetNames[static_cast<int>(old.move.magnet)],
          magnetNames[static_cast<int>(preferences.move.magnet)]);
    store("Picture/environment", old.environment, preferences.environment);
    store("Library/favourites", old.favouriteModels, preferences.favouriteModels);
    store("Interface/language", old.language, preferences.language);
    store("Library/folders", old.libraryFolders, preferences.libraryFolders);
    store("Library/units", entriesOf(old.libraryUnits), entriesOf(preferences.libraryUnits));
    Q_EMIT preferencesChanged();
}

QStringList Settings::recentFiles() const
{
    return m_file->value("Workspace/recent-files").toStringList();
}

QString Settings::lastScene() const
{
    return m_file->value("Workspace/scene").toString();
}

void Settings::noteOpened(const QString& path)
{
    m_file->sync(); // another editor may have added to the list
    m_file->setValue("Workspace/scene", path);
    if (path.isEmpty())
        return;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    while (recent.size() > mostRecentFiles)
        m_file->remove(viewKey(recent.takeLast()));
    m_file->setValue("Workspace/recent-files", recent);
    m_file->sync();
}

std::optional<Camera> Settings::view(const QString& path) const
{
    std::vector<double> n;
    for (const QString& word : m_file->value(viewKey(path)).toString().split(' '))
        if (const double number = word.toDouble(); std::abs(number) < 1e15)
            n.push_back(number);
    if ((n.size() != 6 && n.size() != 7) || std::abs(n[4]) > pi / 2 + 1e-6 || n[5] < 0.01 || n[5] > 3)
        return std::nullopt;
    return Camera{{n[0], n[1], n[2]}, n[3], n[4], n[5], n.size() == 7 ? std::max(n[6], 0.0) : 0};
}

void Settings::setView(const QString& path, const Camera& camera)
{
    QStringList words;
    for (const double number :
         {camera.position.x, camera.position.y, camera.position.z, camera.yaw, camera.pitch, camera.fieldOfView})
        words << QString::number(number, 'g', QLocale::FloatingPointShortest);
    if (camera.isOrthographic())
        words << QString::number(camera.orthoHeight, 'g', QLocale::FloatingPointShortest);
    if (m_file->value(viewKey(path)) != words.join(' '))
        m_file->setValue(viewKey(path), words.join(' '));
}

QStringList Settings::recentModels() const
{
    return m_file->value("Library/recent").toStringList();
}

void Settings::notePlaced(const QString& source, const QString& place)
{
    if (!place.isEmpty() && pathOfPlace(place) != source)
        m_file->setValue("Sources/" + place, source);
    QStringList recent = recentModels();
    recent.removeAll(source);
    recent.prepend(source);
    m_file->setValue("Library/recent", recent.mid(0, mostRecentFiles));
    Q_EMIT recentModelsChanged();
}

QString Settings::pathOfPlace(const QString& place) const
{
    return m_file->value("Sources/" + place).toString();
}

QByteArray Settings::windowValue(const char* key) const
{
    return QByteArray::fromBase64(m_file->value(QString("Window/") + key).toString().toLatin1());
}

void Settings::setWindowValue(const char* key, const QByteArray& value)
{
    m_file->setValue(QString("Window/") + key, QString::fromLatin1(value.toBase64()));
}

} // namespace sandbox
