#include "FileSamples.h"
#include "gltf/reading/ForeignModel.h"

#include <QBuffer>
#include <QProcess>

using namespace sandbox;
using namespace sandbox::test;

namespace {

const QByteArray objPoints = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";
const QByteArray objTriangle = objPoints + "f 1 2 3\n";
const QByteArray plyPoints = "0 0 0\n2 0 0\n0 3 0\n";
const QByteArray plyFaces = "element face 1\nproperty list uchar int vertex_indices\n";

QByteArray plyHeader(const QByteArray& format, const QByteArray& type, const QByteArray& more)
{
    QByteArray text = "ply\nformat " + format + " 1.0\nelement vertex 3\n";
    for (const char* axis : {" x\n", " y\n", " z\n"})
        text += "property " + type + axis;
    return text + more + "end_header\n";
}

template <typename Number>
QByteArray binaryPly(const std::vector<Number>& points, QDataStream::ByteOrder order)
{
    const bool isFloat = std::is_same_v<Number, float>;
    QByteArray data;
    QDataStream stream(&data, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    stream.setFloatingPointPrecision(isFloat ? QDataStream::SinglePrecision : QDataStream::DoublePrecision);
    for (const Number value : points)
        stream << value;
    stream << quint8{3} << 0 << 1 << 2;
    const char* format = order == QDataStream::BigEndian ? "binary_big_endian" : "binary_little_endian";
    return plyHeader(format, isFloat ? "float" : "double", plyFaces) + data;
}

QByteArray stlSolid(const QByteArray& name, const QByteArray& points = plyPoints)
{
    QByteArray text = "solid " + name + "\nfacet normal 0 0 0\nouter loop\n";
    for (const QByteArray& point : points.trimmed().split('\n'))
        text += "vertex " + point + '\n';
    return text + "endloop\nendfacet\nendsolid " + name + '\n';
}

QByteArray binaryStl()
{
    return QByteArray("solid, as some programs write").leftJustified(80) + bytesOf<quint32>({1}) +
           bytesOf<float>({0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0}) + QByteArray(2, '\0');
}

QByteArray fbxProperty(const QByteArray& name, const QByteArray& type, const QByteArray& value)
{
    return "P: \"" + name + "\", \"" + type + "\", \"\", \"A\"," + value + '\n';
}

/// An object with a triangle that reaches 10 along X, 20 along Y and 100 along Z. Its geometry has the next id.
QByteArray fbxObject(int id, const QByteArray& name, const QByteArray& properties = {})
{
    return "Model: " + QByteArray::number(id) + ", \"Model::" + name + "\", \"Mesh\" {\nVersion: 232\n" +
           "Properties70: {\n" + properties + "}\n}\nGeometry: " + QByteArray::number(id + 1) +
           ", \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: 0,0,0,10,0,0,0,20,100\n}\n"
           "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\nLayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
           "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\n"
           "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n";
}

const QByteArray fbxFirstLinks = "C: \"OO\",10,0\nC: \"OO\",11,10\n";

QByteArray fbx(const QByteArray& settings, const QByteArray& objects, const QByteArray& links = fbxFirstLinks)
{
    return "; FBX 7.5.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7500\n}\nGlobalSettings: {\nProperties70: "
           "{\n" +
           settings + "}\n}\nObjects: {\n" + objects + "}\nConnections: {\n" + links + "}\n";
}

/// A row of pixels.
QByteArray imageBytes(const QList<QRgb>& pixels, const char* format = "png")
{
    QImage image(static_cast<int>(pixels.size()), 1, QImage::Format_ARGB32);
    for (int x = 0; x < image.width(); ++x)
        image.setPixel(x, 0, pixels[x]);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

const Geometry& importedGeometry(const gltf::SharedAsset& model)
{
    return meshesOf(model->scene).at(0).mesh->geometry();
}

const Material& materialOf(const gltf::SharedAsset& model)
{
    return *importedGeometry(model).primitives.at(0).material;
}

QRgb texel(const gltf::SharedAsset& model, Material::Map map, int x = 0)
{
    const auto image = materialOf(model).maps[map].image;
    if (!image)
        return 0;
    const std::uint8_t* pixel = image->pixels.get() + 4 * x;
    return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
}

Bounds boundsOf(const gltf::SharedAsset& model)
{
    return PlacedObjects(model->scene).bounds();
}

QStringList rootNames(const gltf::SharedAsset& model)
{
    QStringList names;
    for (const NodeId root : model->scene.roots)
        names << QString::fromStdString(model->scene.state(root).name);
    return names;
}

constexpr QRgb green = qRgb(0, 200, 0);

} // namespace

class TestImports : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& bytes) { return writeBytes((*m_scratch)(name), bytes); }

    gltf::SharedAsset load(const QString& name, const QByteArray& bytes)
    {
        Task task;
        return gltf::readModel(write(name, bytes), gltf::Images::Decode, task);
    }

    /// A triangle whose corners all have one UV, as with a palette.
    gltf::SharedAsset painted(const QByteArray& material, const QByteArray& comment = {})
    {
        write("model/a.mtl", "newmtl paint\n" + material + '\n');
        return load("model/a.obj", comment + "mtllib a.mtl\nusemtl paint\n" + objPoints + "vt .5 .25\nf 1/1 2/1 3/1\n");
    }

    std::optional<Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void aPlainModelHasNoExtensionOrNotice()
    {
        const auto model = painted("Kd 0.1 0.2 0.3\nKs 0.5 0.5 0.5\nNs 250");
        QVERIFY(!model->package.json->contains("extensionsUsed"));
        QCOMPARE(model->notices, QStringList());
        QCOMPARE(materialOf(model).baseColour, glm::vec4(0.1, 0.2, 0.3, 1));
        QCOMPARE(materialOf(model).metallic, 0.0F);
        QCOMPARE(materialOf(model).roughness, 0.5F);
        QCOMPARE(materialOf(model).alphaMode, AlphaMode::Opaque);
    }

    void aPaletteKeepsItsUvs()
    {
        write("model/palette.png", imageBytes({green}));
        const auto model = painted("Kd 0 0 0\nmap_Kd palette.png");
        QCOMPARE(importedGeometry(model).vertices.at(2).uv0, glm::vec2(0.5, 0.75));
        QCOMPARE(materialOf(model).baseColour, glm::vec4(1));
        QCOMPARE(texel(model, Material::BaseColour), green);
    }

    void keepsGlassMetalAndGlow()
    {
        const Material material = materialOf(painted("d 0.2\nPm 1\nPr 0.1\naniso 0\nKe 4 2 0"));
        QCOMPARE(material.baseColour.a, 0.2F);
        QCOMPARE(material.alphaMode, AlphaMode::Blend);
        QCOMPARE(material.metallic, 1.0F);
        QCOMPARE(material.roughness, 0.1F);
        QCOMPARE(material.emissive, glm::vec3(4, 2, 0));
        QCOMPARE(materialOf(painted("Tr 0.75")).baseColour.a, 0.25F);
        QCOMPARE(materialOf(painted("Tr 1.000000")).baseColour.a, 1.0F);

        const QByteArray reflecting = "Ka 0.9 0.9 0.9\nillum 3";
        QCOMPARE(materialOf(painted(reflecting, "# Blender 3.4.1\n")).metallic, 0.9F);
        QCOMPARE(materialOf(painted(reflecting)).metallic, 0.0F);
    }

    void joinsAnOpacityMapWithTheColours()
    {
        write("model/paint.png", imageBytes({green, green}));
        write("model/veil.png", imageBytes({qRgb(64, 64, 64), qRgb(255, 255, 255)}));
        write("model/leaf.png", imageBytes({green, qRgba(0, 0, 0, 0)}));
        const auto veil = painted("map_Kd paint.png\nmap_d veil.png");
        QCOMPARE(texel(veil, Material::BaseColour, 0), qRgba(0, 200, 0, 64));
        QCOMPARE(texel(veil, Material::BaseColour, 1), green);
        QCOMPARE(materialOf(veil).alphaMode, AlphaMode::Blend);
        QCOMPARE(materialOf(painted("map_Kd leaf.png\nmap_d leaf.png")).alphaMode, AlphaMode::Mask);
        QCOMPARE(materialOf(painted("map_Kd paint.png\nmap_d paint.png")).alphaMode, AlphaMode::Opaque);
    }

    void keepsNormalMetalAndRoughnessMaps()
    {
        constexpr QRgb flat = qRgb(128, 128, 255);
        write("model/normal.png", imageBytes({flat}));
        write("model/dark.png", imageBytes({qRgb(40, 40, 40)}));
        write("model/light.png", imageBytes({qRgb(210, 210, 210)}));
        for (const char* line : {"norm normal.png", "map_Bump -bm 1 normal.png"})
            QCOMPARE(texel(painted(line), Material::Normal), flat);
        QCOMPARE(texel(painted("map_Pr dark.png\nmap_Pm light.png"), Material::MetallicRoughness), qRgb(255, 40, 210));

        const auto heights = painted("bump dark.png");
        QVERIFY(!materialOf(heights).maps[Material::Normal].image);
        VERIFY_CONTAINS(heights->notices.join(' '), "height map dark.png");
    }

    void convertsOtherImagesToPng()
    {
        // Four green pixels as one run.
        write("model/paint.tga", QByteArray::fromHex("00000a000000000000000000 0200 0200 1800 83 00c800"));
        write("model/paint.bmp", imageBytes({green}, "bmp"));
        for (const char* line : {"map_Kd paint.tga", "map_Kd paint.bmp"}) {
            const auto model = painted(line);
            QCOMPARE(texel(model, Material::BaseColour), green);
            QVERIFY(model->package.json->at("images")[0].at("mimeType") == "image/png");
        }
    }

    void findsATexture_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("place");
        QTest::newRow("drive") << QByteArray("C:\\art\\export\\paint.png") << "model/paint.png";
        QTest::newRow("absolute") << QByteArray("/no/such/author/paint.png") << "model/Textures/paint.png";
        QTest::newRow("backslash") << QByteArray("wood\\oak\\my paint.png") << "model/wood/oak/my paint.png";
        QTest::newRow("sibling") << QByteArray("D:\\PAINT.PNG") << "textures/paint.png";
        QTest::newRow("suffix") << QByteArray("paint.psd") << "model/paint.png";
        QTest::newRow("Latin-1") << QByteArray("gr\xFCn.png") << "model/grün.png";
    }

    void findsATexture()
    {
        QFETCH(QByteArray, written);
        QFETCH(QString, place);
        write(place, imageBytes({green}));
        const auto model = painted("map_Kd " + written);
        QCOMPARE(model->notices, QStringList());
        QCOMPARE(texel(model, Material::BaseColour), green);
    }

    void namesWhatIsMissingOrNoImage()
    {
        const auto model = painted("Kd 1 0 0\nmap_Kd C:\\art\\lost.png");
        VERIFY_CONTAINS(model->notices.join(' '), "texture lost.png was not found");
        QCOMPARE(materialOf(model).baseColour, glm::vec4(1, 0, 0, 1));
        VERIFY_CONTAINS(load("b.obj", "mtllib lost.mtl\n" + objTriangle)->notices.join(' '), "lost.mtl was not found");
        for (const QByteArray name : {"diary.png", "diary.tga"}) {
            write("model/" + name, "Dear diary, this is nobody's business.");
            const auto prying = painted("map_Kd " + name);
            QVERIFY(prying->package.images.empty());
            VERIFY_CONTAINS(prying->notices.join(' '), name + " is not an image");
        }
    }

    void takesAnEmbeddedFbxTexture()
    {
        const QByteArray name = "RelativeFilename: \"C:\\art\\paint.bmp\"\n";
        const QByteArray objects =
            fbxObject(10, "Part") + "Material: 20, \"Material::Paint\", \"\" {\nShadingModel: \"phong\"\n}\n" +
            "Texture: 21, \"Texture::Paint\", \"\" {\n" + name + "}\nVideo: 22, \"Video::Paint\", \"Clip\" {\n" + name +
            "Content: ,\n\"" + imageBytes({green}, "bmp").toBase64() + "\"\n}\n";
        const QByteArray links = "C: \"OO\",20,10\nC: \"OP\",21,20, \"DiffuseColor\"\nC: \"OO\",22,21\n";
        QCOMPARE(texel(load("a.fbx", fbx({}, objects, fbxFirstLinks + links)), Material::BaseColour), green);
    }

    void saysThatATexturesRotationIsLeftOut()
    {
        write("paint.png", imageBytes({green}));
        const auto noticesWith = [&](const QByteArray& rotation) {
            const QByteArray objects =
                fbxObject(10, "Part") + "Material: 20, \"Material::Paint\", \"\" {\n}\n" +
                "Texture: 21, \"Texture::Paint\", \"\" {\nRelativeFilename: \"paint.png\"\nProperties70: {\n" +
                fbxProperty("Rotation", "Vector", rotation) + "}\n}\n";
            const QByteArray links = "C: \"OO\",20,10\nC: \"OP\",21,20, \"DiffuseColor\"\n";
            return load("a.fbx", fbx({}, objects, fbxFirstLinks + links))->notices.join(' ');
        };
        QCOMPARE(noticesWith("0,0,0"), "");
        VERIFY_CONTAINS(noticesWith("0,0,30"), "rotation of the texture paint.png");
    }

    void anFbxComesInMetresWithYUp()
    {
        const QByteArray zUp = fbxProperty("UpAxis", "int", "2") + fbxProperty("FrontAxis", "int", "1") +
                               fbxProperty("FrontAxisSign", "int", "-1");
        const auto standing = load("a.fbx", fbx(zUp, fbxObject(10, "Post")));
        COMPARE_NEAR(boundsOf(standing).size(), Vec3(0.1, 1, 0.2), 1e-6);
        COMPARE_NEAR(boundsOf(standing).centre(), Vec3(0.05, 0.5, -0.1), 1e-6);
        const auto inches = load("b.fbx", fbx(fbxProperty("UnitScaleFactor", "double", "2.54"), fbxObject(10, "Post")));
        COMPARE_NEAR(boundsOf(inches).size(), Vec3(0.254, 0.508, 2.54), 1e-6);

        const auto scaled =
            load("c.fbx", fbx({}, fbxObject(10, "Post", fbxProperty("Lcl Scaling", "Lcl Scaling", "100,100,100"))));
        COMPARE_NEAR(boundsOf(scaled).size(), Vec3(10, 20, 100), 1e-4);
        for (const auto& model : {standing, inches, scaled})
            QCOMPARE(model->scene.state(0).local.scale, Vec3(1));
    }

    void anFbxKeepsItsHierarchyOriginsAndTinyOffsets()
    {
        const auto moved = [](const char* by) { return fbxProperty("Lcl Translation", "Lcl Translation", by); };
        const QByteArray objects =
            fbxObject(10, "Table", moved("100,0,0") + fbxProperty("GeometricTranslation", "Vector3D", "0,0,50")) +
            fbxObject(20, "Coaster", moved("0,0.3,0"));
        const auto model = load("a.fbx", fbx({}, objects, fbxFirstLinks + "C: \"OO\",20,10\nC: \"OO\",21,20\n"));
        const Scene& scene = model->scene;
        QCOMPARE(rootNames(model), QStringList{"Table"});
        QCOMPARE(scene.size(), 2);
        QCOMPARE(scene.parentOf(nodeNamed(scene, "Coaster")), nodeNamed(scene, "Table"));
        COMPARE_NEAR(scene.worldPose(nodeNamed(scene, "Table")).position, Vec3(1, 0, 0), 1e-6);
        COMPARE_NEAR(scene.worldPose(nodeNamed(scene, "Coaster")).position, Vec3(1, 0.003, 0), 1e-6);
        COMPARE_NEAR(boundsOf(model).size(), Vec3(0.1, 0.203, 1.5), 1e-6);
    }

    void anFbxKeepsItsSkinInThePoseItWasSavedIn()
    {
        const QByteArray unmoved = ": *16 {\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1\n}\n";
        const QByteArray objects = fbxObject(10, "Arm") +
                                   "Model: 20, \"Model::Bone\", \"LimbNode\" {\nVersion: 232\nProperties70: {\n" +
                                   fbxProperty("Lcl Translation", "Lcl Translation", "0,50,0") +
                                   "}\n}\nDeformer: 21, \"Deformer::\", \"Skin\" {\nVersion: 101\n}\n"
                                   "Deformer: 22, \"SubDeformer::\", \"Cluster\" {\nIndexes: *3 {\na: "
                                   "0,1,2\n}\nWeights: *3 {\na: 1,1,1\n}\nTransform" +
                                   unmoved + "TransformLink" + unmoved + "}\n";
        const QByteArray links = "C: \"OO\",20,0\nC: \"OO\",21,11\nC: \"OO\",22,21\nC: \"OO\",20,22\n";
        const auto model = load("a.fbx", fbx({}, objects, fbxFirstLinks + links));
        COMPARE_NEAR(boundsOf(model).size(), Vec3(0.1, 0.2, 1), 1e-6);
        COMPARE_NEAR(boundsOf(model).centre(), Vec3(0.05, 0.6, 0.5), 1e-6);
    }

    void anObjectIsOneNodeWithAPrimitiveForEachMaterial()
    {
        write("a.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        const auto model = load("a.obj", "mtllib a.mtl\no Chair 1\n" + objPoints +
                                             "usemtl red\nf 1 2 3\ng seat\nusemtl blue\nf 3 2 1\nusemtl red\nf 2 3 1\n"
                                             "o Chair 2\nf 1 2 3\n");
        QCOMPARE(rootNames(model), QStringList({"Chair 1", "Chair 2"}));
        const Geometry& first = model->scene.nodes[0].mesh->geometry();
        QCOMPARE(first.primitives.size(), 2U);
        QCOMPARE(first.primitives[0].indices.count, 6U);
        QCOMPARE(first.primitives[1].material->baseColour, glm::vec4(0, 0, 1, 1));
        QCOMPARE(rootNames(load("b.obj", "g A\n" + objTriangle + "g B\nf 3 2 1\n")), QStringList({"A", "B"}));
        QCOMPARE(rootNames(load("wedge.stl", binaryStl())), QStringList{"wedge"});
    }

    void eachObjectStatementIsAnObjectButAGroupIsTakenUpAgain()
    {
        const QByteArray objects = "o Chair\n" + objTriangle + "o Chair\nf 3 2 1\no Table\nf 2 3 1\no Chair\nf 3 1 2\n";
        QCOMPARE(rootNames(load("a.obj", objects)), QStringList({"Chair", "Chair", "Table", "Chair"}));
        QCOMPARE(rootNames(load("b.obj", QByteArray(objects).replace("o ", "g "))), QStringList({"Chair", "Table"}));
    }

    void readsNamesInLatin1AndUtf8()
    {
        for (const QByteArray name : {"W\xFCrfel", "Würfel"}) {
            QCOMPARE(rootNames(load("a.obj", "o " + name + '\n' + objTriangle)), QStringList{"Würfel"});
            QCOMPARE(rootNames(load("a.stl", stlSolid(name))), QStringList{"Würfel"});
            QCOMPARE(rootNames(load("a.fbx", fbx({}, fbxObject(10, name)))), QStringList{"Würfel"});
        }
    }

    void readsPointClouds()
    {
        for (const auto& model : {load("a.ply", plyHeader("ascii", "float", {}) + plyPoints), load("a.obj", objPoints),
                                  load("b.obj", "o Scan\n" + objPoints)}) {
            QCOMPARE(importedGeometry(model).primitives.at(0).topology, Topology::Points);
            QCOMPARE(boundsOf(model).size(), Vec3(2, 3, 0));
            QCOMPARE(model->notices, QStringList());
        }
        QCOMPARE(importedGeometry(load("line.obj", objPoints + "l 2 3\n")).primitives.at(0).topology, Topology::Lines);
        const auto gappy = load("b.ply", plyHeader("ascii", "float", {}) + "0 0 0\nnan nan nan\n0 3 0\n");
        QCOMPARE(boundsOf(gappy).size(), Vec3(0, 3, 0));
        VERIFY_CONTAINS(gappy->notices.join(' '), "not finite");
    }

    void skipsAnEmptySolid()
    {
        const QByteArray empty = "solid none\nendsolid none\n";
        QCOMPARE(rootNames(load("a.stl", empty + stlSolid("left arm") + empty + stlSolid("leg"))),
                 QStringList({"left arm", "leg"}));
        VERIFY_CONTAINS(errorOf([&] { load("b.stl", empty); }), "b.stl: the file holds no mesh");
    }

    void vertexColoursBecomeLinear()
    {
        const QByteArray colours = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
        const QByteArray ply = plyHeader("ascii", "float", colours + plyFaces) +
                               QByteArray(plyPoints).replace("\n", " 128 255 0\n") + "3 0 1 2\n";
        const QByteArray obj = QByteArray(objPoints).replace("\n", " 0.502 1 0\n") + "f 1 2 3\n";
        for (const auto& model : {load("a.ply", ply), load("a.obj", obj)}) {
            const Vec3 roots = Vec3(importedGeometry(model).vertices.at(0).colour) / 255.0;
            COMPARE_NEAR(roots * roots, Vec3(0.216, 1, 0), 0.005);
            QCOMPARE(materialOf(model).baseColour, glm::vec4(1));
        }
    }

    void binaryDataMayBeginWithALineEnd()
    {
        for (const quint32 bits : {0x0A0AU, 0x0A0DU, 0x2020U}) {
            const std::vector<float> points{std::bit_cast<float>(bits), 0, 0, 2, 0, 0, 0, 3, 0};
            COMPARE_NEAR(boundsOf(load("a.ply", binaryPly(points, QDataStream::LittleEndian))).size(), Vec3(2, 3, 0),
                         1e-6);
        }
    }

    void anObjectAtMapCoordinatesKeepsItsShapeAndPlace()
    {
        const QByteArray text = "500000.01 40 5400000.02\n500000.05 40 5400000.02\n500000.01 40.1 5400000.08\n";
        const std::vector<double> points{500000.01,  40,        5400000.02, 500000.05, 40,
                                         5400000.02, 500000.01, 40.1,       5400000.08};
        for (const auto& model : {load("a.obj", "v " + text.trimmed().replace("\n", "\nv ") + "\nf 1 2 3\n"),
                                  load("a.stl", stlSolid("a", text)),
                                  load("a.ply", plyHeader("ascii", "double", plyFaces) + text + "3 0 1 2\n"),
                                  load("b.ply", binaryPly(points, QDataStream::LittleEndian)),
                                  load("c.ply", binaryPly(points, QDataStream::BigEndian))}) {
            COMPARE_NEAR(boundsOf(model).size(), Vec3(0.04, 0.1, 0.06), 1e-6);
            COMPARE_NEAR(boundsOf(model).centre(), Vec3(500000.03, 40.05, 5400000.05), 1e-6);
        }
    }

    void refusesACutFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray ply = plyHeader("ascii", "float", plyFaces) + plyPoints + "3 0 1 2\n";
        QTest::newRow("header.ply") << ply.left(60);
        QTest::newRow("points.ply") << ply.chopped(14);
        QTest::newRow("faces.ply") << ply.chopped(8);
        QTest::newRow("corner.ply") << ply.chopped(2);
        QTest::newRow("binary.ply") << binaryPly(std::vector<float>(9), QDataStream::LittleEndian).chopped(1);
        QTest::newRow("facet.stl") << stlSolid("a").chopped(11);
        QTest::newRow("word.stl") << stlSolid("a").chopped(17);
        QTest::newRow("second.stl") << stlSolid("a") + stlSolid("b").left(50);
        QTest::newRow("binary.stl") << binaryStl().chopped(10);
        QTest::newRow("point.obj") << objTriangle + "v 1 2";
        QTest::newRow("face.obj") << objTriangle + "f 1 2";
        QTest::newRow("corner.obj") << objPoints + "vn 0 0 1\nf 1//1 2//1 3/";
        QTest::newRow("uvs.obj") << objPoints + "vt 0 0\n";
        const QByteArray text = fbx({}, fbxObject(10, "Part"));
        QTest::newRow("objects.fbx") << text.left(text.indexOf("Connections"));
        QTest::newRow("links.fbx") << text.chopped(2);
        QTest::newRow("binary.fbx") << QByteArray("Kaydara FBX Binary  \0\x1A\0", 23) +
                                           bytesOf<quint32>({7400, 5000, 0, 0, 0});
    }

    void refusesACutFile()
    {
        QFETCH(QByteArray, bytes);
        const QString name = QTest::currentDataTag();
        VERIFY_CONTAINS(errorOf([&] { load(name, bytes); }), name + ": the file is truncated");
    }

    void doubtsAnObjThatEndsInUnusedPoints()
    {
        VERIFY_CONTAINS(load("a.obj", objTriangle + objPoints)->notices.join(' '), "may be truncated");
        QCOMPARE(load("b.obj", objTriangle.trimmed())->notices, QStringList());
    }

    void refusesAnIndexOutOfRange()
    {
        VERIFY_CONTAINS(
            errorOf([&] { load("a.ply", plyHeader("ascii", "float", plyFaces) + plyPoints + "3 0 1 9\n"); }),
            "a.ply: its data is damaged");
    }

    void theImporterEndsWhenItsInputCloses()
    {
#ifdef Q_OS_UNIX
        const QString neverEnding = (*m_scratch)("pipe.obj");
        QCOMPARE(QProcess::execute("mkfifo", {neverEnding}), 0);
        QProcess importer;
        importer.start(QCoreApplication::applicationDirPath() + "/sandbox-editor-import",
                       {"--exit-with-input", neverEnding});
        QVERIFY(importer.waitForStarted());
        QVERIFY(!importer.waitForFinished(300));
        importer.closeWriteChannel();
        QVERIFY(importer.waitForFinished());
#else
        QSKIP("this needs a named pipe to keep the importer waiting");
#endif
    }
};

QTEST_GUILESS_MAIN(TestImports)
#include "TestImports.moc"
