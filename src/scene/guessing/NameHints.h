#pragma once

#include <optional>
#include <string_view>

// What nodes' names say. Words are runs of letters, also split at a capital, and compared in any case.
namespace sandbox::names {

/// Its last word names part of a building, so that "Floor.003" counts and "floor_lamp" does not.
bool endsInShellWord(std::string_view name);
/// Its first or last word does, which only counts together with a fitting shape.
bool hintsAtShell(std::string_view name);

/// For a collision helper or a lower level of detail, the name of what it belongs to, perhaps with a number after it.
std::optional<std::string_view> helped(std::string_view name);
/// Whether `owner` is the name that helped() gave.
bool isHelpedBy(std::string_view owner, std::string_view helped);

/// As "Bottle_cap" and "Bottle_label" do, or "Hose_low" and "Lens_low". Numbers do not count.
bool shareAnAffix(std::string_view a, std::string_view b);
/// Both have words, and none in common.
bool areUnrelated(std::string_view a, std::string_view b);
/// It has the words of `whole` and then more, as "oven_door" has.
bool extends(std::string_view name, std::string_view whole);

} // namespace sandbox::names
