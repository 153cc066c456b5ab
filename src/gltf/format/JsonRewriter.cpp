#include "gltf/format/Json.h"

namespace sandbox::gltf {
namespace {

using Text = std::string_view;
constexpr Text blanks = " \t\r\n";

/// The length of the valid JSON value that `text` starts with.
std::size_t valueLength(Text text)
{
    int depth = 0;
    std::size_t at = 0;
    if (text[0] != '"' && text[0] != '{' && text[0] != '[')
        return std::min(text.find_first_of(",]} \t\r\n"), text.size());
    do {
        const char c = text[at++];
        if (c == '"') {
            while (text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            ++at;
        }
        depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
    } while (depth > 0);
    return at;
}

Text take(Text& text, std::size_t length)
{
    const Text taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}

/// One member or element, as it is spelled.
struct Entry {
    Text lead; ///< The blanks before it.
    Text key;
    Text colon;
    Text value;
    Text trail;
};

std::vector<Entry> split(Text container)
{
    const bool isObject = container[0] == '{';
    std::vector<Entry> entries;
    while (container.size() > 1) {
        container.remove_prefix(1);
        Entry& entry = entries.emplace_back();
        entry.lead = take(container, container.find_first_not_of(blanks));
        if (isObject) {
            entry.key = take(container, valueLength(container));
            entry.colon = take(container, container.find_first_not_of(": \t\r\n"));
        }
        entry.value = take(container, valueLength(container));
        entry.trail = take(container, container.find_first_not_of(blanks));
    }
    return entries;
}

class Rewriter {
public:
    explicit Rewriter(Text document)
    {
        const Text lead = document.substr(1, document.find_first_not_of(blanks, 1) - 1);
        m_indent = lead.substr(lead.find_last_of('\n') + 1);
    }

    void write(Text text, const Json& before, const Json& after, Text lead)
    {
        if (before == after)
            m_out.append(text.data(), std::ssize(text));
        else if (before.type() == after.type() && before.is_structured() && !before.empty() && !after.empty())
            writeEntries(text, before, after);
        else
            writeFresh(after, lead);
    }

    QByteArray take() { return std::move(m_out); }

private:
    void put(Text text) { m_out.append(text.data(), std::ssize(text)); }

    /// On lines of its own if its neighbours are.
    void writeFresh(const Json& value, Text lead)
    {
        constexpr auto lenient = Json::error_handler_t::replace;
        const std::size_t lineBreak = lead.find_first_of("\r\n");
        if (lineBreak == Text::npos) {
            put(value.dump(-1, ' ', false, lenient));
            return;
        }
        const char fill = m_indent.empty() ? ' ' : m_indent[0];
        for (const char c : value.dump(static_cast<int>(m_indent.size()), fill, false, lenient))
            put(c == '\n' ? lead.substr(lineBreak) : Text(&c, 1));
    }

    void writeEntries(Text text, const Json& before, const Json& after)
    {
        const std::vector<Entry> entries = split(text);
        put(text.substr(0, 1));
        std::size_t position = 0;
        for (auto item = after.begin(); item != after.end(); ++item, ++position) {
            const Entry& style = entries[std::min(position, entries.size() - 1)];
            put(position > 0 ? "," : "");
            put(style.lead);
            const std::size_t old = after.is_object() ? positionOf(before, item.key(), position) : position;
            if (old < entries.size()) {
                put(entries[old].key);
                put(entries[old].colon);
                write(entries[old].value, valueAt(before, old), *item, style.lead);
                continue;
            }
            if (after.is_object())
                writeFresh(item.key(), {});
            put(style.colon);
            writeFresh(*item, style.lead);
        }
        put(entries.back().trail);
        put(text.substr(text.size() - 1));
    }

    static const Json& valueAt(const Json& container, std::size_t position)
    {
        return container.is_object() ? container.get_ref<const Json::object_t&>().data()[position].second
                                     : container[position];
    }

    static std::size_t positionOf(const Json& object, const std::string& key, std::size_t likely)
    {
        const auto& members = object.get_ref<const Json::object_t&>();
        if (likely < members.size() && members.data()[likely].first == key)
            return likely;
        return members.find(key) - members.begin();
    }

    QByteArray m_out;
    Text m_indent;
};

} // namespace

QByteArray rewriteJson(QByteArrayView beforeText, const Json& before, const Json& after)
{
    Text text(beforeText.data(), beforeText.size());
    const Text head = take(text, text.find_first_not_of(blanks));
    const Text body = take(text, text.find_last_of('}') + 1);
    Rewriter rewriter(body);
    rewriter.write(body, before, after, {});
    return rewriter.take().prepend(QByteArrayView(head)).append(QByteArrayView(text));
}

} // namespace sandbox::gltf
