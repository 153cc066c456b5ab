#include "document/Names.h"

#include "base/Text.h"

#include <QCoreApplication>

namespace sandbox {

QString displayName(const Scene& scene, NodeId node)
{
    constexpr std::size_t longestShown = 400; // bytes
    const std::string& name = scene.nodes[node].state.name;
    return name.empty() ? QCoreApplication::translate("Text", "Node %1").arg(node)
                        : printable(QString::fromStdString(name.substr(0, longestShown)));
}

QString displayNames(const Scene& scene, std::span<const NodeId> nodes, std::size_t mostNamed)
{
    QStringList names;
    for (const NodeId node : nodes.first(std::min(nodes.size(), mostNamed)))
        names << displayName(scene, node);
    if (nodes.size() <= mostNamed)
        return names.join(", ");
    return QCoreApplication::translate("Text", "%1 and %2 more")
        .arg(names.join(", "), QString::number(nodes.size() - mostNamed));
}

} // namespace sandbox
