#include "cli/Arguments.h"

#include "cli/Console.h"
#include "content/BuiltIn.h"

namespace sandbox::cli {

Arguments::Arguments(QCommandLineParser& parser, const QStringList& words, const QStringList& repeatable)
    : m_parser(parser)
{
    parser.addOption({"units", tr("The unit of FILE's lengths: m, cm, mm or in."), "UNIT"});
    parser.addOption({"up", tr("The axis that is up in FILE: y or z."), "AXIS"});
    parser.addOption({{"h", "help"}, tr("Show this help.")});
    parser.addOption({{"v", "version"}, tr("Show the version.")});
    if (!parser.parse(words))
        throw Error(parser.errorText() + ' ' + tr("See --help."));
    if (has("help"))
        parser.showHelp(Done);
    if (has("version"))
        parser.showVersion();
    for (const QString& name : parser.optionNames()) {
        const QStringList values = parser.values(name);
        if (values.size() > 1 && !repeatable.contains(name))
            throw Error(tr("%1 can be given only once, but there are \"%2\" and \"%3\".")
                            .arg((name.size() == 1 ? "-" : "--") + name, values[0], values[1]));
    }
}

void Arguments::refuse(const char* option, const QString& expected) const
{
    throw Error(tr("--%1 cannot be \"%2\"; it must be %3").arg(option, text(option), expected));
}

QStringList Arguments::texts(const char* option) const
{
    if (m_parser.values(option).isEmpty())
        throw Error(tr("--%1 is required.").arg(option) + ' ' + tr("See --help."));
    return m_parser.values(option);
}

QString Arguments::text(const char* option) const
{
    return texts(option).last();
}

double Arguments::number(const char* option, double least, double most) const
{
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most))
        refuse(option, tr("a number from %1 to %2").arg(least).arg(most));
    return value;
}

qint64 Arguments::whole(const char* option, qint64 least, qint64 most) const
{
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most)
        refuse(option, tr("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

Vec2 Arguments::range(const char* option, double least, double most) const
{
    const QStringList parts = text(option).split(':');
    const Vec2 value(parts.first().toDouble(), parts.last().toDouble());
    if (parts.size() > 2 || !(least <= value.x && value.x <= value.y && value.y <= most))
        refuse(option, tr("MIN:MAX, from %1 to %2").arg(least).arg(most));
    return value;
}

QSize Arguments::size(const char* option) const
{
    constexpr int largest = 16384;
    const QStringList parts = text(option).toLower().split('x');
    const QSize value(parts.first().toInt(), parts.last().toInt());
    if (parts.size() != 2 || value.isEmpty() || value.width() > largest || value.height() > largest)
        refuse(option, tr("WIDTHxHEIGHT, each from 1 to %1").arg(largest));
    return value;
}

QString Arguments::choice(const char* option, const QStringList& allowed) const
{
    if (!allowed.contains(text(option)))
        refuse(option, tr("one of: %1").arg(allowed.join(", ")));
    return text(option);
}

QString Arguments::optionalFile() const
{
    const QStringList files = m_parser.positionalArguments();
    if (files.size() > 1)
        throw Error(tr("Only one file can be given, but there are \"%1\" and \"%2\".").arg(files[0], files[1]) + ' ' +
                    tr("See --help."));
    return files.value(0);
}

QString Arguments::file() const
{
    if (optionalFile().isEmpty())
        throw Error(tr("No file was given.") + ' ' + tr("See --help."));
    return optionalFile();
}

Units Arguments::units() const
{
    const auto chosen = [this](const char* option, const auto& names) {
        return has(option) ? choice(option, QStringList(names.begin(), names.end())).toStdString() : std::string();
    };
    const std::string length = chosen("units", Units::lengthNames);
    return Units::named(length, chosen("up", Units::axisNames));
}

gltf::SharedAsset Arguments::open(gltf::Images images) const
{
    Task task;
    gltf::SharedAsset asset = [&] {
        const ProgressLine progress(tr("Reading"), task);
        return content::loadModel(file(), images, task, units());
    }();
    QStringList notices = asset->notices;
    if (const auto length = asset->likelyUnits.length)
        notices << tr("It is read in metres, and everything in it is huge. If that is wrong, try --units %1.")
                       .arg(Units::lengthNames.at(static_cast<std::size_t>(*length)));
    if (asset->likelyUnits.up)
        notices << tr("It is read with Y up, and its floor stands on edge. If that is wrong, try --up z.");
    if (!notices.isEmpty())
        printError(file() + ": " + notices.join(' '));
    return asset;
}

QString Arguments::output() const
{
    gltf::requireScenePath(text("output"));
    return text("output");
}

} // namespace sandbox::cli
