#include "state/Text.h"

#include <QCoreApplication>

namespace sandbox {

QString printable(QString text)
{
    for (QChar& c : text) {
        const char16_t code = c.unicode();
        const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (c.isSpace() && (code < ' ' || c.category() != QChar::Separator_Space))
            c = ' ';
        else if (c.category() == QChar::Other_Control || reorders)
            c = QChar::ReplacementCharacter;
    }
    return text;
}

QString menuText(const QString& text)
{
    constexpr qsizetype half = 35;
    return printable(text.size() > 2 * half ? text.left(half) + "…" + text.right(half) : text).replace('&', "&&");
}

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
