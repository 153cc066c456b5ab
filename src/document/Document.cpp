#include "document/Document.h"

#include "base/Background.h"
#include "document/Step.h"

#include <QDateTime>
#include <QFileInfo>

namespace sandbox {

QString stampOf(const QString& path)
{
    // The time of the last change of any kind also gives away a tool that puts the modification time back.
    const QFileInfo info(path);
    return !info.exists() ? QString()
                          : QString("%1 %2 %3")
                                .arg(info.size())
                                .arg(info.lastModified().toMSecsSinceEpoch())
                                .arg(info.metadataChangeTime().toMSecsSinceEpoch());
}

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Step made, Attribution motion)
        : QUndoCommand(text), step(std::move(made)), attribution(motion), m_document(document)
    {
    }

    void undo() override { m_document.travel(*this, true); }
    void redo() override
    {
        if (std::exchange(m_isPushed, true)) // pushing calls this too, when the transaction has done the work
            m_document.travel(*this, false);
    }

    Step step;
    Attribution attribution;
    bool wasCutShort = false;
    std::vector<NodeId> selectedBefore;
    std::vector<NodeId> selectedAfter;

private:
    Document& m_document;
    bool m_isPushed = false;
};

Document::Document() : m_file(gltf::emptyAsset()), m_names(m_file.scene)
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document()
{
    m_history.disconnect(); // it clears itself as it goes, and would announce that
}

void Document::replace(Transaction::State state, const QString& path, const QString& stamp, bool isModified)
{
    m_selection.clear();
    m_done.clear();
    m_history.clear();
    freeInBackground(std::exchange(m_file, std::move(state.file)));
    m_names = std::move(state.names);
    m_path = path;
    m_stamp = stamp;
    if (isModified)
        m_history.resetClean();
}

void Document::announceReplaced()
{
    Q_EMIT replaced();
    Q_EMIT selectionChanged();
    Q_EMIT statusChanged();
}

void Document::noteSaved(const QString& path)
{
    m_path = path;
    m_stamp = stampOf(path);
    m_history.setClean();
    Q_EMIT statusChanged();
}

void Document::commit(const QString& text, Transaction::State state, const NodeEdits& before,
                      std::optional<std::vector<NodeId>> selection, Attribution attribution)
{
    auto command = std::make_unique<Command>(*this, text, Step(before, state.file.scene, scene()), attribution);
    command->selectedBefore = m_selection;
    command->selectedAfter = std::move(selection).value_or(m_selection);
    sortUnique(command->selectedAfter);
    std::erase_if(command->selectedAfter, [&](NodeId node) { return !state.placed.isInScene(node); });
    m_selection = command->selectedAfter;
    m_done.push_back(command.get());
    m_file = std::move(state.file);
    m_names = std::move(state.names);
    m_history.push(command.release());
}

void Document::announce(const ChangeSet& changes, const std::vector<NodeId>& selectedBefore)
{
    Q_EMIT changed(changes);
    if (m_selection != selectedBefore)
        Q_EMIT selectionChanged();
}

void Document::travel(Command& command, bool isUndo)
{
    Q_EMIT aboutToTravel(isUndo);
    const ChangeSet changes = command.step.exchange(m_file.scene);
    if (isUndo)
        m_done.pop_back();
    else
        m_done.push_back(&command);
    const std::vector<NodeId> selected =
        std::exchange(m_selection, isUndo ? command.selectedBefore : command.selectedAfter);
    const bool resumes = !isUndo && std::exchange(command.wasCutShort, false) && command.attribution.ridersFall;
    Q_EMIT travelled(changes, isUndo, resumes);
    announce(changes, selected);
}

int Document::cutLatestShort()
{
    m_done.back()->wasCutShort = true;
    return m_done.back()->attribution.cause;
}

void Document::setLatestCause(int cause)
{
    m_done.back()->attribution.cause = cause;
}

std::size_t Document::stepFor(const Landing& landing) const
{
    std::size_t index = m_done.size() - 1;
    while (index > 0 && m_done[index]->attribution.cause > landing.cause &&
           !m_done[index]->step.places(landing.edit.node, scene()))
        --index;
    return index;
}

void Document::land(std::vector<Landing> landings)
{
    if (landings.empty())
        return;
    if (m_done.empty()) { // a gesture that itself changed nothing has left something moving
        m_done.push_back(new Command(*this, tr("Settle"), Step({}, scene(), scene()), {0, false}));
        m_history.push(m_done.back());
    }
    std::size_t earliest = m_done.size();
    NodeEdits edits;
    edits.reserve(landings.size());
    for (Landing& landing : landings) {
        const std::size_t index = stepFor(landing);
        earliest = std::min(earliest, index);
        Placement& placement = landing.edit.state;
        placement = m_done[index]->step.absorb(landing.edit.node, scene().state(landing.edit.node), placement);
        edits.push_back(std::move(landing.edit));
    }
    m_file.scene.swapStates(edits);
    if (std::cmp_greater(m_history.cleanIndex(), earliest)) // the saved file has that step as it was
        m_history.resetClean();
    Q_EMIT changed(ChangeSet::since(edits, scene()));
}

void Document::select(std::vector<NodeId> nodes)
{
    sortUnique(nodes);
    if (nodes == m_selection)
        return;
    m_selection = std::move(nodes);
    Q_EMIT selectionChanged();
}

} // namespace sandbox
