#include "gltf/format/Json.h"

#include "gltf/Limits.h"

namespace sandbox::gltf {
namespace {

bool findPointer(const Json& from, const Json* wanted, QString& pointer)
{
    if (&from == wanted)
        return true;
    if (!from.is_structured())
        return false;
    int index = 0;
    for (auto child = from.begin(); child != from.end(); ++child, ++index) {
        if (findPointer(*child, wanted, pointer)) {
            pointer.prepend('/' + (from.is_object() ? QString::fromStdString(child.key()) : QString::number(index)));
            return true;
        }
    }
    return false;
}

} // namespace

const Json* find(const Json& from, std::initializer_list<const char*> keys)
{
    const Json* at = &from;
    for (const std::string_view key : keys) {
        if (!at->is_object())
            return nullptr;
        const auto& members = at->get_ref<const Json::object_t&>();
        const auto found = std::ranges::find_if(members, [key](const auto& member) { return member.first == key; });
        if (found == members.end())
            return nullptr;
        at = &found->second;
    }
    return at;
}

Json* find(Json& from, std::initializer_list<const char*> keys)
{
    return const_cast<Json*>(find(std::as_const(from), keys));
}

std::span<Json> elements(Json& from, std::initializer_list<const char*> keys)
{
    Json* array = find(from, keys);
    return array && array->is_array() ? std::span<Json>(array->get_ref<Json::array_t&>()) : std::span<Json>();
}

int append(Json& array, Json value)
{
    array.push_back(std::move(value));
    return static_cast<int>(array.size()) - 1;
}

void eraseIfEmpty(Json& object, const char* key)
{
    if (const Json* value = find(object, {key}); value && value->empty())
        object.erase(key);
}

Json toJson(const Vec3& v)
{
    return {v.x, v.y, v.z};
}

Json toJson(const Quat& q)
{
    const Vec4 unit = glm::clamp(Vec4(q.x, q.y, q.z, q.w), -1.0, 1.0);
    return {unit.x, unit.y, unit.z, unit.w};
}

Value Value::child(const Json* value, const char* key) const
{
    Value result = *this;
    result.m_value = value;
    if (value)
        result.m_owner = value;
    else if (m_value)
        result.m_missingKey = key;
    return result;
}

const Json& Value::json() const
{
    if (!m_value)
        fail(File::tr("is missing"));
    return *m_value;
}

Value Value::operator[](const char* key) const
{
    if (m_value && !m_value->is_object())
        fail(File::tr("must be an object"));
    const Json* member = m_value ? find(*m_value, {key}) : nullptr;
    return child(member && !member->is_null() ? member : nullptr, key);
}

Value Value::at(std::size_t index) const
{
    if (index >= size())
        fail(File::tr("has too few elements"));
    return child(&(*m_value)[index], nullptr);
}

std::size_t Value::size() const
{
    if (m_value && !m_value->is_array())
        fail(File::tr("must be an array"));
    return m_value ? m_value->size() : 0;
}

std::vector<Value> Value::items() const
{
    std::vector<Value> result;
    result.reserve(size());
    for (std::size_t i = 0; i < size(); ++i)
        result.push_back(at(i));
    return result;
}

double Value::number() const
{
    if (!json().is_number())
        fail(File::tr("must be a number"));
    // Exporters write the largest float for "no limit".
    return std::clamp(m_value->get<double>(), -limits::coordinate * 10, limits::coordinate * 10);
}

double Value::nonNegative(double fallback) const
{
    const double value = number(fallback);
    if (value < 0)
        fail(File::tr("must not be negative"));
    return value;
}

std::int64_t Value::count() const
{
    const double value = number();
    if (value < 0 || value != std::floor(value))
        fail(File::tr("must be a whole number, zero or more"));
    return static_cast<std::int64_t>(value);
}

int Value::index(std::size_t limit) const
{
    const std::int64_t value = count();
    if (value >= static_cast<std::int64_t>(limit))
        fail(File::tr("index %1 is out of range; the count is %2").arg(value).arg(limit));
    return static_cast<int>(value);
}

bool Value::flag(bool fallback) const
{
    if (m_value && !m_value->is_boolean())
        fail(File::tr("must be true or false"));
    return m_value ? m_value->get<bool>() : fallback;
}

std::string Value::text(const char* fallback) const
{
    if (m_value && !m_value->is_string())
        fail(File::tr("must be a string"));
    return m_value ? m_value->get<std::string>() : fallback;
}

int Value::choice(std::initializer_list<std::string_view> names, int fallback) const
{
    const auto* found = std::ranges::find(names, text());
    return found == names.end() ? fallback : static_cast<int>(found - names.begin());
}

Quat Value::rotation() const
{
    const Vec4 v = vector<4>({0, 0, 0, 1});
    return glm::normalize(Quat(v.w, v.x, v.y, v.z));
}

void Value::readNumbers(std::span<double> into) const
{
    if (size() != into.size())
        fail(File::tr("must hold %1 numbers").arg(into.size()));
    for (std::size_t i = 0; i < into.size(); ++i)
        into[i] = at(i).number();
}

QString Value::pointer() const
{
    QString result;
    findPointer(*m_root, m_owner, result);
    return m_value ? result : result + '/' + m_missingKey;
}

void Value::fail(const QString& cause) const
{
    throw FileError(pointer(), cause);
}

} // namespace sandbox::gltf
