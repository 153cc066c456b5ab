#include "state/Document.h"

#include "gltf/SlowPool.h"

#include <QDateTime>
#include <QFileInfo>

#include <unordered_set>

namespace sandbox {
namespace {

gltf::SharedAsset emptyAsset()
{
    auto asset = std::make_shared<gltf::Asset>();
    asset->package.setText(R"({"asset": {"version": "2.0"}})");
    return asset;
}

} // namespace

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

/// Holds the states that the nodes do not have at present, so undo and redo are the same exchange.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& text, NodeEdits edits, int gesture)
        : QUndoCommand(text), m_document(document), m_edits(std::move(edits)), m_gesture(gesture)
    {
    }

    void redo() override { m_document.swapStates(m_edits, std::exchange(m_wasDone, true)); }
    void undo() override { m_document.swapStates(m_edits, true); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* later) override
    {
        std::unordered_set<NodeId> known;
        for (const NodeEdit& edit : m_edits)
            known.insert(edit.node);
        std::ranges::copy_if(static_cast<const Edit*>(later)->m_edits, std::back_inserter(m_edits),
                             [&](const NodeEdit& edit) { return !known.contains(edit.node); });
        return true;
    }

private:
    Document& m_document;
    NodeEdits m_edits;
    int m_gesture;
    bool m_wasDone = false;
};

Document::Document() : m_file(emptyAsset())
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document()
{
    m_history.disconnect(); // it clears itself as it goes, and would announce that
}

void Document::replace(gltf::SceneFile file, const QString& path, const QString& stamp, bool isModified)
{
    m_selection.clear();
    m_history.clear();
    // Freeing a large file takes a good part of a second.
    slowPool()->start([old = std::make_shared<gltf::SceneFile>(std::exchange(m_file, std::move(file)))] {});

    m_path = path;
    m_stamp = stamp;
    Q_EMIT replaced();
    if (isModified)
        m_history.resetClean();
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

void Document::apply(const QString& text, NodeEdits edits, int gesture)
{
    std::erase_if(edits, [this](const NodeEdit& edit) { return edit.state == scene().nodes[edit.node].state; });
    if (!edits.empty())
        m_history.push(new Edit(*this, text, std::move(edits), gesture));
}

std::vector<NodeId> Document::extend(const QString& text, const std::function<NodeEdits(gltf::SceneFile&)>& change,
                                     int gesture)
{
    const auto firstNew = static_cast<NodeId>(scene().nodes.size());
    NodeEdits edits = change(m_file);
    // New nodes take their states at once. All that the command does to them is to make them present.
    std::vector<Node>& nodes = m_file.scene.nodes;
    for (const NodeEdit& edit : edits)
        if (edit.node >= firstNew)
            nodes[edit.node].state = edit.state;
    std::erase_if(edits, [firstNew](const NodeEdit& edit) { return edit.node >= firstNew; });
    std::vector<NodeId> tops;
    for (NodeId id = firstNew; id < std::ssize(nodes); ++id) {
        if (nodes[id].parent < firstNew) {
            tops.push_back(id);
            edits.push_back({id, nodes[id].state});
            nodes[id].state.present = false;
        }
    }
    apply(text, std::move(edits), gesture);
    return tops;
}

void Document::swapStates(NodeEdits& edits, bool isFromHistory)
{
    m_file.scene.swapStates(edits);
    std::vector<NodeId> removed;
    for (const auto& [node, before] : edits)
        if (before.present && !scene().nodes[node].state.present)
            removed.push_back(node);
    std::vector<bool> isGone(scene().nodes.size());
    for (const NodeId node : scene().subtrees(scene().outermost(removed), true))
        isGone[node] = true;
    const bool lostSome = std::erase_if(m_selection, [&](NodeId node) -> bool { return isGone[node]; }) > 0;
    Q_EMIT edited({edits, isFromHistory});
    if (lostSome)
        Q_EMIT selectionChanged();
}

void Document::select(std::vector<NodeId> nodes)
{
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    if (nodes == m_selection)
        return;
    m_selection = std::move(nodes);
    Q_EMIT selectionChanged();
}

} // namespace sandbox
