#include "gltf/format/SourceCodec.h"

#include <glm/gtc/type_ptr.hpp>

namespace sandbox::gltf {

std::shared_ptr<const ModelSource> readSource(const Value& source)
{
    if (!source || !source.json().is_object() || !source["file"])
        return nullptr;
    ModelSource result{source["file"].text(), source["place"].text(), source["digest"].text(),
                       Units::named(source["units"].text(), source["up"].text())};
    if (const Value matrix = source["matrix"])
        matrix.readNumbers(std::span(glm::value_ptr(result.authored), 16));
    return std::make_shared<const ModelSource>(std::move(result));
}

Json toJson(const ModelSource& source)
{
    Json json{{"file", source.file}, {"place", source.place}, {"digest", source.digest}};
    if (source.units.length)
        json["units"] = source.units.lengthName();
    if (source.units.up)
        json["up"] = source.units.axisName();
    if (const double* numbers = glm::value_ptr(source.authored); source.authored != Mat4(1))
        json["matrix"] = std::vector(numbers, numbers + 16);
    return json;
}

} // namespace sandbox::gltf
