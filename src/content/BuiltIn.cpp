#include "content/BuiltIn.h"

#include "content/Props.h"
#include "content/Rooms.h"
#include "content/SceneWriter.h"
#include "content/Terrain.h"
#include "gltf/SceneFile.h"
#include "gltf/format/Extensions.h"
#include "gltf/reading/ForeignModel.h"

namespace sandbox::content {
namespace {

struct Recipe {
    const char* title;
    Model (*make)();
};

constexpr auto recipes = std::to_array<Recipe>({
    {QT_TRANSLATE_NOOP("Props", "Floor"), rooms::floorTile},
    {QT_TRANSLATE_NOOP("Props", "Wall"), rooms::wall},
    {QT_TRANSLATE_NOOP("Props", "Window wall"), rooms::windowWall},
    {QT_TRANSLATE_NOOP("Props", "Doorway wall"), rooms::doorwayWall},
    {QT_TRANSLATE_NOOP("Props", "Door"), rooms::door},
    {QT_TRANSLATE_NOOP("Props", "Picture"), rooms::picture},
    {QT_TRANSLATE_NOOP("Props", "Box"), [] { return props::block(Vec3(0.5), 0x5B8DD9); }},
    {QT_TRANSLATE_NOOP("Props", "Sphere"), [] { return props::ball(0.15, 0xD9534F); }},
    {QT_TRANSLATE_NOOP("Props", "Cylinder"), props::cylinder},
    {QT_TRANSLATE_NOOP("Props", "Cone"), props::cone},
    {QT_TRANSLATE_NOOP("Props", "Plank"),
     [] {
         return props::block({1.6, 0.04, 0.2}, props::pine);
     }},
    {QT_TRANSLATE_NOOP("Props", "Table"), props::table},
    {QT_TRANSLATE_NOOP("Props", "Chair"), rooms::chair},
    {QT_TRANSLATE_NOOP("Props", "Stool"), props::stool},
    {QT_TRANSLATE_NOOP("Props", "Shelf"), props::shelf},
    {QT_TRANSLATE_NOOP("Props", "Crate"), props::openCrate},
    {QT_TRANSLATE_NOOP("Props", "Barrel"), props::barrel},
    {QT_TRANSLATE_NOOP("Props", "Bowl"), props::bowl},
    {QT_TRANSLATE_NOOP("Props", "Mug"), [] { return props::mug(0x3C6FB4); }},
    {QT_TRANSLATE_NOOP("Props", "Bottle"), props::bottle},
    {QT_TRANSLATE_NOOP("Props", "Book"), [] { return props::book(0x9C3535); }},
    {QT_TRANSLATE_NOOP("Props", "Apple"), [] { return props::apple(0xC8372D); }},
});

QString idOf(const Recipe& recipe)
{
    return QString(recipe.title).toLower().replace(' ', '-');
}

gltf::SharedAsset groundScene(const char* name, const Model& ground, double height, const Camera& camera)
{
    SceneWriter writer;
    writer.place(name, writer.addMesh(ground), {up * height});
    writer.addCamera(camera);
    return writer.finish({});
}

gltf::SharedAsset builtInProp(const QString& id)
{
    const auto* recipe = std::ranges::find_if(recipes, [&](const Recipe& entry) { return idOf(entry) == id; });
    if (recipe == recipes.end())
        return nullptr;
    SceneWriter writer;
    writer.place(recipe->title, writer.addMesh(recipe->make()), {});
    return writer.finish(id);
}

} // namespace

std::vector<BuiltInProp> builtInProps()
{
    std::vector<BuiltInProp> result;
    result.reserve(recipes.size());
    for (const Recipe& recipe : recipes)
        result.push_back({idOf(recipe), QCoreApplication::translate("Props", recipe.title)});
    return result;
}

gltf::SharedAsset loadModel(const QString& source, gltf::Images images, Task& task, const Units& units)
{
    if (source.startsWith(builtInPrefix)) {
        const QString id = source.sliced(builtInPrefix.size());
        if (gltf::SharedAsset model = id == "demo" ? demoScene() : builtInProp(id))
            return model;
        QStringList ids{"demo"};
        std::ranges::transform(builtInProps(), std::back_inserter(ids), &BuiltInProp::id);
        throw gltf::FileError(source,
                              QCoreApplication::translate("Props", "the built-in models are: %1").arg(ids.join(", ")));
    }
    return gltf::readModel(source, images, task, units);
}

gltf::SharedAsset loadProp(const QString& source, gltf::Images images, Task& task, const Units& units)
{
    gltf::SharedAsset model = loadModel(source, images, task, units);
    const Scene& scene = model->scene;
    if (std::ranges::none_of(scene.subtrees(scene.roots), [&](NodeId id) { return scene.nodes[id].mesh != nullptr; }))
        throw gltf::FileError(source, QCoreApplication::translate("Props", "the model has no mesh"));
    return model;
}

QString noticeOnAdding(const gltf::Asset& model)
{
    QStringList notices = model.notices;
    if (gltf::losesPartsWhenAdded(model))
        notices << QCoreApplication::translate(
                       "Props", "The animations, material variants and unknown extensions of \"%1\" were not added.")
                       .arg(model.name);
    QStringList required;
    for (const std::string& name : gltf::essentialExtensions(*model.package.json))
        required << QString::fromStdString(name);
    if (!required.isEmpty())
        notices << QCoreApplication::translate("Props",
                                               "With \"%1\" in it, the scene opens only in programs that read %2.")
                       .arg(model.name, required.join(", "));
    return notices.join(' ');
}

gltf::SharedAsset flatScene()
{
    return groundScene("Ground", props::block({60, 0.5, 60}, 0x9A9DA1, 0.9), -0.5, {{0, 5, 7}, 0, -0.6});
}

gltf::SharedAsset terrainScene(unsigned seed)
{
    return groundScene("Terrain", Terrain(seed).model(), 0, {{0, 2, 4}, 0, -0.35});
}

} // namespace sandbox::content
