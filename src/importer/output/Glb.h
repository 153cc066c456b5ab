#pragma once

#include <nlohmann/json.hpp>

#include <iosfwd>
#include <span>

namespace sandbox::importer {

using Json = nlohmann::json;

/// A binary glTF file as it is put together.
class Glb {
public:
    enum class Target { None = 0, Vertices = 34962, Indices = 34963 };
    enum class Component { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };

    /// Adds an entry to a list such as "nodes", and returns its index.
    int append(const char* list, Json entry);
    Json& entry(const char* list, int index) { return m_json[list][index]; }
    /// Returns the index of a new buffer view.
    int addView(std::span<const std::byte> bytes, Target target);
    template <typename Value>
    int addAccessor(const std::vector<Value>& values, const char* type, Component component, Target target)
    {
        const int view = addView(std::as_bytes(std::span(values)), target);
        return append("accessors",
                      {{"bufferView", view}, {"componentType", component}, {"count", values.size()}, {"type", type}});
    }
    void useExtension(const char* name);
    bool hasMeshes() const { return m_json.contains("meshes"); }
    /// Throws Refusal if it is too large for the format.
    void write(std::ostream& out);

private:
    Json m_json{{"asset", {{"version", "2.0"}, {"generator", "Sandbox Editor"}}}, {"scene", 0}};
    std::string m_binary;
};

} // namespace sandbox::importer
