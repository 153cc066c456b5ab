#include "app/commands/ModelCommands.h"

#include "app/library/Catalogue.h"
#include "app/panels/UnitsFields.h"
#include "base/Background.h"
#include "base/Text.h"
#include "commands/Extract.h"
#include "commands/Objects.h"
#include "commands/Replace.h"
#include "commands/Transforms.h"
#include "content/BuiltIn.h"
#include "content/Provenance.h"
#include "document/Names.h"
#include "document/Saving.h"
#include "gltf/reading/ForeignModel.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QRegularExpression>

namespace sandbox {
namespace {

/// The placed copies of one file.
struct Placings {
    ModelSource source;
    QString path;
    std::vector<NodeId> nodes;
};

struct UpdateReport {
    int updated = 0;
    QStringList problems;
};

/// Where it was placed from; or else, as on another computer, the only file of its name in the folders.
QString pathOf(const Placings& file, const QStringList& folders)
{
    const QString name = QString::fromStdString(file.source.file);
    if (QFileInfo(file.path).isFile() && QFileInfo(file.path).fileName() == name)
        return file.path;
    QSet<QString> found;
    for (const QString& folder : folders)
        for (QDirIterator files(folder, gltf::modelNameFilters(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            if (files.nextFileInfo().fileName() == name)
                found << files.fileInfo().canonicalFilePath();
    if (found.size() != 1)
        throw gltf::FileError(name, found.isEmpty()
                                        ? ModelCommands::tr("it is in none of the Library's folders")
                                        : ModelCommands::tr("the Library's folders have several files of this name"));
    return *found.begin();
}

UpdateReport update(Transaction& edit, const std::vector<Placings>& files, const QStringList& folders,
                    const std::vector<NodeId>& selection, Task& task)
{
    UpdateReport report;
    std::vector<NodeId> selected = selection;
    for (const Placings& file : files) {
        task.checkCancelled();
        try {
            const gltf::SharedAsset model = content::loadWithSource(pathOf(file, folders), task, file.source.units);
            std::vector<NodeId> stale = file.nodes;
            std::erase_if(stale, [&](NodeId node) {
                const auto& placed = edit.scene().state(node).settings.source;
                return !edit.scene().isPresent(node) || !placed ||
                       placed->digest == model->source.value_or(*placed).digest;
            });
            const std::vector<NodeId> fresh = stale.empty() ? stale : commands::updateFromSource(edit, stale, model);
            for (std::size_t i = 0; i < stale.size(); ++i)
                std::ranges::replace(selected, stale[i], fresh[i]);
            report.updated += static_cast<int>(stale.size());
        } catch (const gltf::FileError& error) {
            report.problems << error.message() + '.';
        }
    }
    edit.select(selected);
    return report;
}

} // namespace

Units ModelCommands::unitsFor(const QString& source, const Units& chosen) const
{
    return chosen.over(m_editor.settings.preferences().unitsFor(source));
}

void ModelCommands::noteUse(const QString& source, const gltf::Asset& model)
{
    if (const QString notice = content::noticeOnAdding(model); !notice.isEmpty())
        m_editor.tell(Message::Kind::Notice, notice);
    if (model.likelyUnits.isSet())
        m_editor.tell(Message::Kind::Notice,
                      tr("\"%1\" seems to need other units (%2). Add Model and Library folders can be given them.")
                          .arg(printable(model.name), UnitsFields::describe(model.likelyUnits)));
    m_editor.settings.notePlaced(source, model.source ? QString::fromStdString(model.source->place) : QString());
}

void ModelCommands::add(const QStringList& sources, std::optional<Vec2> pixel, const Units& units)
{
    if (sources.isEmpty())
        return;
    m_editor.session.cancelGesture();
    const auto addTheRest = [this, sources, pixel, units] { add(sources.mid(1), pixel, units); };
    const auto work = [this, source = sources.first(), aim = m_editor.aimThrough(pixel), arrival = m_editor.arrival(),
                       addTheRest, chosen = unitsFor(sources.first(), units)](Task& task) -> Jobs::Action {
        const gltf::SharedAsset model = content::loadWithSource(source, task, chosen);
        return [=, this] {
            noteUse(source, *model);
            m_editor.session.edit(tr("Add %1").arg(printable(model->name)), [=, this](Transaction& edit) {
                if (commands::addModel(edit, model, aim, arrival).frames.empty())
                    m_editor.tell(Message::Kind::Hint, PlacingTool::tr("There is one here already"));
            });
            addTheRest();
        };
    };
    m_editor.jobs.run({tr("Adding a model"), work, addTheRest});
}

void ModelCommands::take(const QString& source, bool complains)
{
    putAway();
    const auto work = [source, units = unitsFor(source), task = m_taking] {
        return content::loadWithSource(source, *task, units);
    };
    inBackground(this, work, [=, this, task = m_taking](const std::shared_future<gltf::SharedAsset>& loaded) {
        if (task != m_taking)
            return;
        try {
            m_unnoted.emplace(source, loaded.get());
            m_editor.placing.take(loaded.get(), readableName(loaded.get()->name));
        } catch (...) {
            if (complains)
                m_editor.tell(Message::Kind::Failure, describeFailure());
        }
    });
}

void ModelCommands::putAway()
{
    std::exchange(m_taking, std::make_shared<Task>())->cancel();
    m_unnoted.reset();
    m_editor.placing.putAway();
}

void ModelCommands::placeHeld()
{
    if (const auto held = std::exchange(m_unnoted, std::nullopt))
        noteUse(held->first, *held->second);
    m_editor.placing.place(m_editor.view(), m_editor.arrival());
}

void ModelCommands::replaceSelection(const QString& source, bool allOfTheKind)
{
    const std::vector<NodeId> nodes =
        allOfTheKind ? commands::sameKindAs(m_editor.scene(), m_editor.placed(), m_editor.document.selection())
                     : m_editor.document.selection();
    if (nodes.empty())
        return m_editor.tell(Message::Kind::Hint, commands::Command::tr("Select what is to be replaced."));
    const QString text = tr("Replace %1").arg(displayNames(m_editor.scene(), nodes, 1));
    const auto work = [=, this, units = unitsFor(source)](Task& task) -> Jobs::Action {
        const gltf::SharedAsset model = content::loadWithSource(source, task, units);
        return [=, this] {
            noteUse(source, *model);
            m_editor.session.edit(text, [nodes, model](Transaction& edit) { commands::replace(edit, nodes, model); });
        };
    };
    m_editor.session.whenIdle([this, text, work] { m_editor.jobs.run({text, work}); });
}

void ModelCommands::updateFromSource()
{
    const Scene& scene = m_editor.scene();
    const std::vector<NodeId> selection = m_editor.document.selection();
    std::vector<Placings> files;
    for (const NodeId node : commands::placedModelsIn(
             scene, selection.empty() ? scene.roots : commands::wholesOf(scene, m_editor.placed(), selection))) {
        const ModelSource& source = *scene.state(node).settings.source;
        const auto same = std::ranges::find_if(files, [&](const Placings& file) {
            return file.source.isSameFile(source) && file.source.units == source.units;
        });
        (same != files.end() ? *same
                             : files.emplace_back(Placings{
                                   source, m_editor.settings.pathOfPlace(QString::fromStdString(source.place)), {}}))
            .nodes.push_back(node);
    }
    if (files.empty())
        return m_editor.tell(Message::Kind::Hint, tr("Nothing here was placed from a model file."));
    QStringList folders = m_editor.settings.preferences().libraryFolders;
    folders << m_editor.settings.modelFolder();
    m_editor.session.runOnScene(tr("Update from source"), [=, this](Transaction& edit, Task& task) {
        return [this, report = update(edit, files, folders, selection, task)] {
            QStringList sentences{report.updated > 0 ? tr("Models updated: %L1.").arg(report.updated)
                                                     : tr("No model's file has changed.")};
            sentences << report.problems;
            m_editor.tell(sentences.size() > 1 ? Message::Kind::Notice : Message::Kind::Hint, sentences.join(' '));
        };
    });
}

void ModelCommands::saveSelection(const QString& name, QWidget* window)
{
    static const QRegularExpression unfitForFiles(R"([\\/:*?"<>|\x00-\x1F]|^\.)");
    constexpr qsizetype longestName = 60;
    const QString folder = m_editor.settings.modelFolder();
    const QString path = folder + '/' + name.left(longestName).replace(unfitForFiles, "_") + ".glb";
    if (QFileInfo::exists(path)) {
        QMessageBox question(QMessageBox::Question, tr("Save to Library"),
                             tr("The Library has a model named \"%1\". Replace it?").arg(printable(name)),
                             QMessageBox::Yes | QMessageBox::Cancel, window);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    const std::vector<NodeId> nodes =
        commands::wholesOf(m_editor.scene(), m_editor.placed(), m_editor.document.selection());
    m_editor.session.runOnScene(tr("Save to Library"), [=, this](Transaction& edit, Task&) {
        QDir().mkpath(folder);
        gltf::writePackage(composeWithGuesses(commands::extractModel(edit.file(), nodes, name.toStdString())).package,
                           path);
        return [this, name] {
            m_editor.tell(Message::Kind::Hint, tr("\"%1\" is now in the Library.").arg(name));
            Q_EMIT libraryGrew();
        };
    });
}

} // namespace sandbox
