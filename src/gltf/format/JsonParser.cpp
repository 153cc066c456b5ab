#include "gltf/Limits.h"
#include "gltf/format/Json.h"

namespace sandbox::gltf {
namespace {

/// Builds each container at its final size once it closes. The library's own builder searches and copies an ordered
/// object at every new key, which takes quadratic time, and it has no limit on depth.
class TreeBuilder final : public Json::json_sax_t {
public:
    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }

    bool key(string_t& key) override
    {
        top().keys.push_back(key);
        return true;
    }

    bool end_object() override
    {
        Level& level = m_levels[--m_depth];
        Json object = Json::object();
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(level.keys.size());
        for (std::size_t i = 0; i < level.keys.size(); ++i)
            members.emplace_back(std::move(level.keys[i]), std::move(level.values[i]));
        return add(std::move(object));
    }

    bool end_array() override
    {
        std::vector<Json>& values = m_levels[--m_depth].values;
        return add(Json::array_t(std::make_move_iterator(values.begin()), std::make_move_iterator(values.end())));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override
    {
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow)
            throw FileError(pointer(), File::tr("the number is not finite"));
        const QString detail = QString::fromUtf8(error.what()).section("] ", 1).section("; last read", 0, 0);
        throw FileError(pointer(), File::tr("not valid JSON in UTF-8 (%1)").arg(detail));
    }

    Json take() { return std::move(m_levels[0].values.front()); }

private:
    struct Level {
        bool isObject = false;
        std::vector<std::string> keys;
        std::vector<Json> values;
    };

    Level& top() { return m_levels[m_depth - 1]; }

    bool add(Json value)
    {
        top().values.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject)
    {
        if (m_depth > limits::jsonDepth)
            throw FileError(pointer(), File::tr("nested more than %1 levels deep").arg(limits::jsonDepth));
        Level& level = m_levels[m_depth++];
        level.isObject = isObject;
        level.keys.clear();
        level.values.clear();
        return true;
    }

    QString pointer() const
    {
        constexpr std::size_t mostShown = 8;
        QString result;
        for (std::size_t i = 1; i < std::min(m_depth, mostShown); ++i) {
            const Level& level = m_levels[i];
            if (!level.isObject)
                result += '/' + QString::number(level.values.size());
            else if (level.keys.size() > level.values.size())
                result += '/' + QString::fromStdString(level.keys.back()).left(64);
        }
        return result;
    }

    std::array<Level, limits::jsonDepth + 1> m_levels;
    std::size_t m_depth = 1; ///< Level 0 takes the finished document.
};

} // namespace

Json parseJson(QByteArrayView text)
{
    TreeBuilder builder;
    Json::sax_parse(text.begin(), text.end(), &builder);
    return builder.take();
}

} // namespace sandbox::gltf
