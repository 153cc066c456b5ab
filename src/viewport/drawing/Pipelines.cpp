#include "viewport/drawing/Pipelines.h"

#include "viewport/drawing/DrawList.h"

#include <QFile>

namespace sandbox {
namespace {

using Attribute = QRhiVertexInputAttribute;

QShader loadShader(const QString& name)
{
    QFile file(":/shaders/" + name + ".qsb");
    return file.open(QIODevice::ReadOnly) ? QShader::fromSerialized(file.readAll()) : QShader();
}

std::pair<QString, QString> shaderNames(const PipelineKey& key)
{
    const int fine = key.fine ? 1 : 0;
    const int maps = static_cast<int>(key.shading);
    const QString cascades = key.oneCascade ? "-one" : "";
    switch (key.program) {
    case Program::Surface:
        return {QString("surface-%1%2.vert").arg(maps).arg(cascades),
                QString("surface-%1-%2%3.frag").arg(maps).arg(fine).arg(cascades)};
    case Program::TinySurface:
        return {"tiny" + cascades + ".vert", "tiny.frag"};
    case Program::CutOutShadow:
        return {"silhouette-1.vert", "silhouette-1.frag"};
    case Program::ClearShadow:
        return {"screen.vert", "silhouette-0.frag"};
    case Program::Mask:
        return {"silhouette-0.vert", "mask.frag"};
    case Program::Sky:
        return {"screen.vert", "backdrop-0-0.frag"};
    case Program::SkyAndGround:
        return {"screen.vert", QString("backdrop-1-%1%2.frag").arg(fine).arg(cascades)};
    case Program::Grid:
        return {"grid.vert", "grid.frag"};
    case Program::Outline:
        return {"screen.vert", "outline.frag"};
    default:
        return {"silhouette-0.vert", "silhouette-0.frag"};
    }
}

QRhiVertexInputLayout inputLayout(const PipelineKey& key, bool coversScreen)
{
    QRhiVertexInputLayout layout;
    if (coversScreen) {
        layout.setBindings({{sizeof(glm::vec2)}});
        layout.setAttributes({{0, 0, Attribute::Float2, 0}});
        return layout;
    }
    layout.setBindings({{sizeof(Vertex)}, {sizeof(Instance), QRhiVertexInputBinding::PerInstance}});
    std::vector<Attribute> attributes{{0, 0, Attribute::Float3, offsetof(Vertex, position)}};
    for (int row = 0; row < 3; ++row)
        attributes.emplace_back(1, 1 + row, Attribute::Float4, row * sizeof(glm::vec4));
    if (key.program == Program::Surface || key.program == Program::TinySurface)
        attributes.emplace_back(0, 4, Attribute::Float3, offsetof(Vertex, normal));
    if (key.shading != Shading::Plain || key.program == Program::CutOutShadow)
        attributes.emplace_back(0, 5, Attribute::Float4, offsetof(Vertex, uv0));
    if (key.shading != Shading::Plain)
        attributes.emplace_back(0, 6, Attribute::UNormByte4, offsetof(Vertex, colour));
    layout.setAttributes(attributes.begin(), attributes.end());
    return layout;
}

} // namespace

QRhiGraphicsPipeline* Pipelines::get(const PipelineKey& key, QRhiRenderTarget& target,
                                     const QRhiShaderResourceBindings& bindings)
{
    using Pipeline = QRhiGraphicsPipeline;
    Entry& entry = m_entries[key];
    if (entry.pipeline)
        return entry.pipeline.get();

    // A pipeline keeps a pointer to its bindings, and a material's may go before it does.
    QRhiShaderResourceBindings* layout = m_rhi.newShaderResourceBindings();
    layout->setBindings(bindings.cbeginBindings(), bindings.cendBindings());
    entry.layout = created(layout);

    const auto [vertex, fragment] = shaderNames(key);
    const bool isShadow = key.program == Program::Shadow || key.program == Program::CutOutShadow;
    const bool isBackdrop = key.program == Program::Sky || key.program == Program::SkyAndGround;
    Pipeline* pipeline = m_rhi.newGraphicsPipeline();
    pipeline->setShaderStages(
        {{QRhiShaderStage::Vertex, loadShader(vertex)}, {QRhiShaderStage::Fragment, loadShader(fragment)}});
    pipeline->setVertexInputLayout(inputLayout(key, vertex == "screen.vert"));
    pipeline->setShaderResourceBindings(layout);
    pipeline->setRenderPassDescriptor(target.renderPassDescriptor());
    pipeline->setSampleCount(target.sampleCount());
    pipeline->setTopology(
        std::array{Pipeline::Triangles, Pipeline::Lines, Pipeline::Points}.at(static_cast<int>(key.topology)));
    pipeline->setCullMode(key.twoSided ? Pipeline::None : Pipeline::Back);
    pipeline->setFrontFace(key.mirrored != m_rhi.isYUpInFramebuffer() ? Pipeline::CW : Pipeline::CCW);
    pipeline->setDepthTest(key.program != Program::Mask && key.program != Program::Outline);
    pipeline->setDepthWrite(!key.blended && !isBackdrop);
    pipeline->setDepthOp(key.program == Program::ClearShadow          ? Pipeline::Always
                         : isBackdrop || key.program == Program::Grid ? Pipeline::LessOrEqual
                                                                      : Pipeline::Less);
    if (isShadow)
        pipeline->setSlopeScaledDepthBias(1);
    if (key.program == Program::Grid) // it lies in a surface that another shader has placed
        pipeline->setDepthBias(-4);
    if (key.program == Program::Outline || key.program == Program::ClearShadow)
        pipeline->setFlags(Pipeline::UsesScissor);
    if (key.blended) {
        Pipeline::TargetBlend blend;
        blend.enable = true;
        blend.srcColor = Pipeline::SrcAlpha;
        pipeline->setTargetBlends({blend});
    } else if (key.program == Program::Mask) { // each mark adds its own channel
        Pipeline::TargetBlend sum;
        sum.enable = true;
        sum.dstColor = Pipeline::One;
        sum.dstAlpha = Pipeline::One;
        pipeline->setTargetBlends({sum});
    }
    entry.pipeline = created(pipeline);
    return pipeline;
}

} // namespace sandbox
