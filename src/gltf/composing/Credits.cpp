#include "gltf/composing/Credits.h"

#include "gltf/format/Extensions.h"
#include "gltf/format/UnitsCodec.h"

namespace sandbox::gltf {
namespace {

void addCopyright(Json& asset, const std::string& copyright, const std::string& modelName)
{
    const Json* own = find(asset, {"copyright"});
    std::string text = own && own->is_string() ? own->get<std::string>() : "";
    if (text.find(copyright) != std::string::npos)
        return;
    if (!text.empty())
        text += "; ";
    if (!modelName.empty())
        text += modelName + ": ";
    asset["copyright"] = text + copyright;
}

void listCredit(Json& document, const Json& credit)
{
    Json& credits = editorEntryOfAsset(document)["credits"];
    if (std::find(credits.begin(), credits.end(), credit) == credits.end())
        credits.push_back(credit);
}

/// Removes and returns the credits of the models that were once added to this one.
Json takeCredits(Json& asset)
{
    Json credits = Json::array();
    for (const auto& [holder, key] : {std::pair("extras", editorExtrasKey), std::pair("extensions", ext::editor)}) {
        if (!find(asset, {holder, key}))
            continue;
        for (Json& credit : elements(asset, {holder, key, "credits"}))
            credits.push_back(std::move(credit));
        asset[holder].erase(key);
        eraseIfEmpty(asset, holder);
    }
    return credits;
}

const Json* xmpPacketOf(const Json& model)
{
    const Json* index = find(model, {"asset", "extensions", ext::xmp, "packet"});
    const Json* packets = find(model, {"extensions", ext::xmp, "packets"});
    if (!index || !packets || !packets->is_array() || !index->is_number_integer())
        return nullptr;
    return index->get<std::size_t>() < packets->size() ? &(*packets)[index->get<std::size_t>()] : nullptr;
}

} // namespace

void addCredit(Json& document, const Json& model, const std::string& modelName)
{
    Json asset = model["asset"];
    const Json inherited = takeCredits(asset);
    Json credit{{"model", modelName}};
    if (const Json* copyright = find(asset, {"copyright"}); copyright && copyright->is_string()) {
        addCopyright(document["asset"], copyright->get<std::string>(), modelName);
        credit["copyright"] = *copyright;
    }
    if (const Json* extras = find(asset, {"extras"}); extras && !extras->empty())
        credit["extras"] = *extras;
    if (const Json* packet = xmpPacketOf(model))
        credit["xmp"] = *packet;
    if (credit.size() > 1)
        listCredit(document, credit);
    for (const Json& earlier : inherited)
        listCredit(document, earlier);
}

} // namespace sandbox::gltf
