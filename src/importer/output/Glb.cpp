#include "importer/output/Glb.h"

#include "importer/Report.h"

#include <QtEndian>

#include <ostream>

namespace sandbox::importer {
namespace {

void padToWord(std::string& bytes, char padding)
{
    bytes.resize((bytes.size() + 3) / 4 * 4, padding);
}

void writeWord(std::ostream& out, std::size_t value)
{
    const quint32 word = qToLittleEndian(static_cast<quint32>(value));
    out.write(reinterpret_cast<const char*>(&word), sizeof word);
}

} // namespace

int Glb::append(const char* list, Json entry)
{
    Json& entries = m_json[list];
    entries.push_back(std::move(entry));
    return static_cast<int>(entries.size()) - 1;
}

int Glb::addView(std::span<const std::byte> bytes, Target target)
{
    Json view{{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}};
    if (target != Target::None)
        view["target"] = target;
    m_binary.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    padToWord(m_binary, '\0');
    return append("bufferViews", std::move(view));
}

void Glb::useExtension(const char* name)
{
    Json& used = m_json["extensionsUsed"];
    if (std::find(used.begin(), used.end(), name) == used.end())
        used.push_back(name);
}

void Glb::write(std::ostream& out)
{
    constexpr std::size_t headerBytes = 12 + 8 + 8; // the file's, and each chunk's
    m_json["buffers"] = Json::array({{{"byteLength", m_binary.size()}}});
    std::string text = m_json.dump();
    padToWord(text, ' ');
    const std::size_t size = headerBytes + text.size() + m_binary.size();
    if (size > std::numeric_limits<quint32>::max())
        throw Refusal{Fault::TooLarge};
    out << "glTF";
    writeWord(out, 2);
    writeWord(out, size);
    writeWord(out, text.size());
    out << "JSON" << text;
    writeWord(out, m_binary.size());
    out << "BIN" << '\0' << m_binary;
}

} // namespace sandbox::importer
