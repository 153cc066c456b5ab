#pragma once

#include "scene/Scene.h"

#include <QString>

namespace sandbox {

/// Text from a file, made safe to show on one line of a terminal or a label: no control or direction characters.
QString printable(QString text);
/// The same, shortened, and with no "&" that a menu would take for a mnemonic.
QString menuText(const QString& text);

/// A node's name for people; one without a name goes by its number.
QString displayName(const Scene& scene, NodeId node);
/// The first few names, and how many more there are.
QString displayNames(const Scene& scene, std::span<const NodeId> nodes, std::size_t mostNamed = 8);

} // namespace sandbox
