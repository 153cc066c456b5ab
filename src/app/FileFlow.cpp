#include "app/FileFlow.h"

#include "app/panels/UnitsFields.h"
#include "base/Text.h"
#include "content/BuiltIn.h"
#include "document/Saving.h"
#include "gltf/reading/ForeignModel.h"
#include "scene/Framing.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sandbox {
namespace {

QString absolute(const QString& path)
{
    const QFileInfo info(path);
    return QDir(info.absoluteDir().exists() ? info.absoluteDir().canonicalPath() : info.absolutePath())
        .filePath(info.fileName());
}

QString nameOf(const QString& path)
{
    return printable(QFileInfo(path).fileName());
}

} // namespace

FileFlow::Source FileFlow::orphanSource(const std::shared_ptr<Orphan>& orphan)
{
    return {orphan->path(),
            [orphan](Task& task) {
                try {
                    return orphan->load(task);
                } catch (const Error& error) {
                    throw Error(orphan->setAside(error.message()));
                }
            },
            orphan};
}

std::shared_ptr<Orphan> FileFlow::claimOrphan(const std::optional<QString>& path) const
{
    const Orphan::Search search = Orphan::claim(m_editor.settings.recoveryFolder(), path);
    for (const QString& problem : search.problems)
        m_editor.tell(Message::Kind::Failure, problem);
    return search.orphan;
}

FileFlow::Source FileFlow::fileSource(const QString& path, const Units& units) const
{
    if (const auto orphan = claimOrphan(absolute(path)))
        return orphanSource(orphan);
    Source source{{}, [path, units](Task& task) { return gltf::readModel(path, gltf::Images::Decode, task, units); }};
    source.units = units;
    // Another format is imported, and then has no file to be saved over.
    if (gltf::isForeignModel(path))
        source.importedPath = absolute(path);
    else
        source.path = absolute(path);
    return source;
}

FileFlow::Source FileFlow::demoSource()
{
    return {{}, [](Task&) { return content::demoScene(); }, nullptr, true};
}

void FileFlow::openAtStart(const QString& path, const Units& units)
{
    const QString wanted = path.isEmpty() ? m_editor.settings.lastScene() : path;
    if (const auto orphan = path.isEmpty() ? claimOrphan(std::nullopt) : nullptr)
        load(orphanSource(orphan), true);
    else
        load(wanted.isEmpty() ? demoSource() : fileSource(wanted, units), true);
}

void FileFlow::load(const Source& source, bool atStart)
{
    m_editor.session.cancelGesture();
    const auto work = [this, source](Task& task) -> Next {
        const QString stamp = source.orphan ? source.orphan->stamp() : stampOf(source.path);
        const ImportedFrom imported = source.orphan ? source.orphan->importedFrom()
                                                    : ImportedFrom{source.importedPath, stampOf(source.importedPath)};
        const auto opened = std::make_shared<Transaction>(source.read(task));
        return [this, source, opened, stamp, imported] {
            m_editor.recovery.setImportedFrom(imported);
            show(source, std::move(*opened), stamp);
        };
    };
    const auto standIn = [this, source, atStart] {
        if (source.orphan && !source.orphan->origin().isEmpty() && source.orphan->isSetAside())
            return load(fileSource(source.orphan->origin()), atStart);
        m_isStandingIn = atStart;
        if (atStart && !source.isDemo)
            load(demoSource(), false);
    };
    m_editor.jobs.run(
        {source.path.isEmpty() ? tr("Opening") : tr("Opening %1").arg(nameOf(source.path)), work, standIn, standIn});
}

void FileFlow::show(const Source& source, Transaction opened, const QString& stamp)
{
    const gltf::SharedAsset asset = opened.file().assets.front();
    rememberView();
    m_editor.recovery.discard();
    m_editor.session.open(std::move(opened), source.path, stamp, source.orphan != nullptr);
    m_isDemo = source.isDemo;
    // Of recovered work it is not known which edits are unsaved, so there is nothing to lay over a changed file.
    LiveReload::OnDisk onDisk{LiveReload::stampsOf(asset->package.sideFiles()), m_editor.scene(), source.units};
    onDisk.stamps[source.path] = stamp;
    m_reload.watch(source.path.isEmpty() || source.orphan ? std::nullopt : std::optional(std::move(onDisk)));
    const bool hasPlace = source.isDemo || !source.path.isEmpty();
    const std::optional<Camera> stored =
        hasPlace && !source.units.isSet() ? m_editor.settings.view(source.path) : std::nullopt;
    m_editor.camera = stored ? *stored : openingCamera(m_editor.scene(), m_editor.placed(), m_editor.view().aspect());
    m_editor.controls.reset();
    if (hasPlace && !std::exchange(m_isStandingIn, false))
        m_editor.settings.noteOpened(source.path);
    if (constexpr qsizetype mostShown = 3; !asset->notices.isEmpty())
        m_editor.tell(Message::Kind::Notice, asset->notices.mid(0, mostShown).join(' ') +
                                                 (asset->notices.size() > mostShown ? " … " : " ") +
                                                 tr("Saving keeps all of it."));
    if (asset->likelyUnits.isSet())
        offerUnits(source, asset->likelyUnits);
    if (source.orphan) {
        m_editor.recovery.adopt(*source.orphan);
        offerToDiscard(*source.orphan);
    }
}

void FileFlow::offerUnits(const Source& source, const Units& likely)
{
    const auto accept = [this, source, likely, opened = std::weak_ptr(m_editor.document.file().assets.front())] {
        if (opened.lock() != m_editor.document.file().assets.front())
            return;
        if (source.importedPath.isEmpty() || !m_editor.document.path().isEmpty())
            m_editor.setUnits(likely);
        else // it has no numbers to keep, so it is converted on the way in
            confirmLeaving(
                [this, source, likely] { load(fileSource(source.importedPath, likely.over(source.units)), false); });
    };
    m_editor.tell({Message::Kind::Notice,
                   tr("This scene does not seem to be in metres with Y up. File > Units has all the choices."),
                   tr("Read as: %1").arg(UnitsFields::describe(likely)), accept});
}

void FileFlow::offerToDiscard(const Orphan& orphan)
{
    const auto discard = [this, origin = orphan.origin()] {
        confirmLeaving([this, origin] {
            const QString path = m_editor.document.path().isEmpty() ? origin : m_editor.document.path();
            load(path.isEmpty() ? demoSource() : fileSource(path), false);
        });
    };
    QString text = tr("Unsaved edits were recovered after the editor stopped unexpectedly.");
    if (orphan.hasOriginChanged())
        text += ' ' + tr("\"%1\" has changed on disk since then; the newer file is not what you see.")
                          .arg(nameOf(orphan.origin()));
    m_editor.tell({Message::Kind::Notice, text, tr("Revert…"), discard});
}

void FileFlow::rememberView()
{
    if (m_isDemo || !m_editor.document.path().isEmpty())
        m_editor.settings.setView(m_editor.document.path(), m_editor.camera);
}

void FileFlow::open(const QString& path)
{
    confirmLeaving([this, path] { load(fileSource(path), false); });
}

void FileFlow::openDemo()
{
    confirmLeaving([this] { load(demoSource(), false); });
}

void FileFlow::openNew(const std::function<gltf::SharedAsset()>& make)
{
    confirmLeaving([this, make] { load({{}, [make](Task&) { return make(); }}, false); });
}

QString FileFlow::folderToBrowse() const
{
    const QString neighbour =
        m_editor.document.path().isEmpty() ? m_editor.settings.recentFiles().value(0) : m_editor.document.path();
    return neighbour.isEmpty() ? QDir::currentPath() : QFileInfo(neighbour).absolutePath();
}

void FileFlow::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open Scene"), folderToBrowse(),
                                     tr("glTF scenes") + " (*.gltf *.glb *.GLTF *.GLB);;" + tr("All files") + " (*)");
    if (!path.isEmpty())
        open(path);
}

void FileFlow::confirmLeaving(const Next& next)
{
    m_editor.jobs.whenIdle([this, next] { askAndLeave(next); });
}

void FileFlow::askAndLeave(const Next& next)
{
    m_editor.drags.cancel();
    if (!m_editor.document.isModified())
        return next();
    const QString& path = m_editor.document.path();
    QMessageBox question(QMessageBox::Question, tr("Unsaved Changes"),
                         path.isEmpty() ? tr("Save the changes to this scene?")
                                        : tr("Save the changes to \"%1\"?").arg(nameOf(path)),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Save)
        save(next);
    else if (answer == QMessageBox::Discard)
        next();
}

void FileFlow::save(const Next& next)
{
    // An earlier save changes the file, and what it is called.
    m_editor.session.whenIdle([this, next] { saveNow(next); });
}

void FileFlow::saveNow(const Next& next)
{
    const QString path = m_editor.document.path();
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "gltf" && suffix != "glb")
        return saveAs(next);
    if (const QString stamp = stampOf(path); !stamp.isEmpty() && stamp != m_editor.document.stamp()) {
        QMessageBox question(
            QMessageBox::Warning, tr("File Changed on Disk"),
            tr("Another program has changed \"%1\" since it was opened. Replacing it loses those changes.")
                .arg(nameOf(path)),
            QMessageBox::Cancel, m_window);
        question.setTextFormat(Qt::PlainText);
        const QPushButton* replace = question.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
        const QPushButton* elsewhere = question.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
        question.setDefaultButton(QMessageBox::Cancel);
        question.exec();
        if (question.clickedButton() == elsewhere)
            return saveAs(next);
        if (question.clickedButton() != replace)
            return;
    }
    saveTo(path, next);
}

void FileFlow::saveAs(const Next& next)
{
    const QString current = m_editor.document.path();
    const QStringList filters{tr("Binary glTF") + " (*.glb)", tr("glTF with side files") + " (*.gltf)"};
    const bool isText = current.endsWith(".gltf", Qt::CaseInsensitive);
    QFileDialog dialog(m_window, tr("Save Scene As"), folderToBrowse());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[isText ? 1 : 0]);
    dialog.setDefaultSuffix(isText ? "gltf" : "glb");
    dialog.selectFile(current.isEmpty() ? "scene.glb" : QFileInfo(current).fileName());
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter == filters[1] ? "gltf" : "glb"); });
    if (dialog.exec() == QDialog::Accepted)
        saveTo(dialog.selectedFiles().first(), next);
}

void FileFlow::saveTo(const QString& path, const Next& next)
{
    const auto work = [this, path = absolute(path), next](Transaction& scene, Task&) -> Next {
        const QStringList sideFiles = gltf::writePackage(composeWithGuesses(scene.file()).package, path);
        return [this, path, next,
                written = LiveReload::OnDisk{LiveReload::stampsOf(sideFiles + QStringList(path)), scene.scene()}] {
            m_reload.watch(written);
            m_isDemo = false;
            m_editor.document.noteSaved(path);
            m_editor.settings.noteOpened(path);
            rememberView();
            m_editor.tell(Message::Kind::Hint, tr("Saved %1.").arg(nameOf(path)));
            if (next)
                next();
        };
    };
    m_editor.session.runOnScene(tr("Saving %1").arg(nameOf(path)), work, false);
}

} // namespace sandbox
