#pragma once

#include "gltf/FileError.h"
#include "scene/Math.h"

#include <nlohmann/json.hpp>

#include <span>

namespace sandbox::gltf {

using Json = nlohmann::ordered_json;

/// Throws FileError for bad syntax, a number that overflows, or deep nesting.
Json parseJson(QByteArrayView text);

/// `after` as text. Whatever it shares with `before`, which `beforeText` parses to, keeps that text to the byte.
QByteArray rewriteJson(QByteArrayView beforeText, const Json& before, const Json& after);

/// The value under a chain of keys, or null if any is missing.
Json* find(Json& from, std::initializer_list<const char*> keys);
const Json* find(const Json& from, std::initializer_list<const char*> keys);
/// The elements of an array there, or none.
std::span<Json> elements(Json& from, std::initializer_list<const char*> keys);
/// Appends to an array, which may still be null, and returns the new index.
int append(Json& array, Json value);
void eraseIfEmpty(Json& object, const char* key);

Json toJson(const Vec3& v);
Json toJson(const Quat& q);

/// Checked reading of a place in a document. A wrong type or range throws a FileError that names the place.
class Value {
public:
    explicit Value(const Json& root) : m_root(&root), m_value(&root), m_owner(&root) {}

    explicit operator bool() const { return m_value != nullptr; }
    const Json& json() const;
    /// A missing member is a false Value, and so are its own members. `key` must outlive the result.
    Value operator[](const char* key) const;
    Value extension(const char* name) const { return (*this)["extensions"][name]; }
    Value at(std::size_t index) const;
    /// Of an array; zero when missing.
    std::size_t size() const;
    std::vector<Value> items() const;

    double number() const;
    double number(double fallback) const { return m_value ? number() : fallback; }
    float real(float fallback) const { return static_cast<float>(number(fallback)); }
    double nonNegative(double fallback) const;
    std::int64_t count() const;
    std::int64_t count(std::int64_t fallback) const { return m_value ? count() : fallback; }
    /// An index below `limit`.
    int index(std::size_t limit) const;
    /// The element of `array` that this index names.
    Value lookUp(const Value& array) const { return array.at(index(array.size())); }
    bool flag(bool fallback = false) const;
    std::string text(const char* fallback = "") const;
    /// The position of this string among `names`.
    int choice(std::initializer_list<std::string_view> names, int fallback) const;
    Vec3 vec3(const Vec3& fallback) const { return vector<3>(fallback); }
    Quat rotation() const;
    template <int N>
    glm::vec<N, double> vector(glm::vec<N, double> value) const
    {
        if (m_value)
            readNumbers(std::span(&value[0], N));
        return value;
    }
    void readNumbers(std::span<double> into) const;

    QString pointer() const;
    [[noreturn]] void fail(const QString& cause) const;

private:
    Value child(const Json* value, const char* key) const;

    const Json* m_root;
    const Json* m_value;
    const Json* m_owner; ///< The nearest value that exists. Places are only spelled out on failure.
    const char* m_missingKey = nullptr;
};

} // namespace sandbox::gltf
