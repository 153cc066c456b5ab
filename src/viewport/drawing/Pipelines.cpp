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
    const QString maps = QString::number(static_cast<int>(key.shading));
    const QString fine = key.fine ? "-1" : "-0";
    const QString rich = key.rich ? "-1" : "-0";
    const QString silhouette = key.cutOut ? "silhouette-1" : "silhouette-0";
    switch (key.program) {
    case Program::Surface:
        return {"surface-" + maps + fine, "surface-" + maps + fine + rich};
    case Program::SurfaceInOneCascade:
        return {"surface-" + maps + "-one", "surface-" + maps + "-one" + rich};
    case Program::LitAtVertices:
        return {"lit", "lit"};
    case Program::LitAtFacets:
        return {"tiny" + rich, "tiny" + fine};
    case Program::GlassTint:
        return {"surface-2-1", "tint"};
    case Program::Grid:
        return {"grid", "grid"};
    case Program::Mask:
        return {silhouette, "mask"};
    case Program::ClearShadow:
        return {"screen", silhouette};
    case Program::ClearToGround:
        return {"screen", "plane"};
    case Program::Occlusion:
        return {"screen", "occlusion"};
    case Program::BlurOcclusion:
        return {"screen", "blur-0"};
    case Program::SmoothOcclusion:
        return {"screen", "blur-1"};
    case Program::Sky:
        return {"screen", "backdrop-0" + fine + rich};
    case Program::SkyAndGround:
        return {"screen", "backdrop-1" + fine + rich};
    case Program::Outline:
        return {"screen", "outline"};
    default:
        return {silhouette, silhouette};
    }
}

bool isOneOf(Program program, std::initializer_list<Program> programs)
{
    return std::ranges::find(programs, program) != programs.end();
}

QRhiVertexInputLayout inputLayout(const PipelineKey& key)
{
    QRhiVertexInputLayout layout;
    if (key.program >= Program::ClearShadow) {
        layout.setBindings({{sizeof(glm::vec2)}});
        layout.setAttributes({{0, 0, Attribute::Float2, 0}});
        return layout;
    }
    layout.setBindings({{sizeof(Vertex)}, {sizeof(Instance), QRhiVertexInputBinding::PerInstance}});
    std::vector<Attribute> attributes{{0, 0, Attribute::Float3, offsetof(Vertex, position)}};
    for (int row = 0; row < 3; ++row)
        attributes.emplace_back(1, 1 + row, Attribute::Float4, row * sizeof(glm::vec4));
    if (key.program <= Program::GlassTint) {
        attributes.emplace_back(0, 4, Attribute::Float3, offsetof(Vertex, normal));
        attributes.emplace_back(0, 6, Attribute::UNormByte4, offsetof(Vertex, colour));
    }
    if (key.shading != Shading::Plain || key.cutOut || key.program == Program::LitAtFacets)
        attributes.emplace_back(0, 5, Attribute::Float4, offsetof(Vertex, uv0));
    if (isOneOf(key.program, {Program::SurfaceInOneCascade, Program::LitAtVertices, Program::LitAtFacets}))
        attributes.emplace_back(1, 7, Attribute::Float, offsetof(Instance, cascade));
    layout.setAttributes(attributes.begin(), attributes.end());
    return layout;
}

QRhiGraphicsPipeline::TargetBlend blendOf(const PipelineKey& key)
{
    using Pipeline = QRhiGraphicsPipeline;
    Pipeline::TargetBlend blend;
    blend.enable = key.blended || key.program == Program::Mask;
    if (key.program == Program::Mask) { // each mark adds its own channel
        blend.dstColor = Pipeline::One;
        blend.dstAlpha = Pipeline::One;
    } else if (key.program == Program::GlassTint) {
        blend.srcColor = Pipeline::Zero;
        blend.dstColor = Pipeline::SrcColor;
    } else {
        blend.srcColor = Pipeline::SrcAlpha;
    }
    return blend;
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
    const bool clears = isOneOf(key.program, {Program::ClearShadow, Program::ClearToGround});
    const bool isBackdrop = isOneOf(key.program, {Program::Sky, Program::SkyAndGround});
    const bool isFlat = isOneOf(key.program, {Program::Mask, Program::Outline, Program::Occlusion,
                                              Program::BlurOcclusion, Program::SmoothOcclusion});
    Pipeline* pipeline = m_rhi.newGraphicsPipeline();
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, loadShader(vertex + ".vert")},
                               {QRhiShaderStage::Fragment, loadShader(fragment + ".frag")}});
    pipeline->setVertexInputLayout(inputLayout(key));
    pipeline->setShaderResourceBindings(layout);
    pipeline->setRenderPassDescriptor(target.renderPassDescriptor());
    pipeline->setSampleCount(target.sampleCount());
    pipeline->setTopology(
        std::array{Pipeline::Triangles, Pipeline::Lines, Pipeline::Points}.at(static_cast<int>(key.topology)));
    pipeline->setCullMode(key.twoSided ? Pipeline::None : Pipeline::Back);
    pipeline->setFrontFace(key.mirrored != m_rhi.isYUpInFramebuffer() ? Pipeline::CW : Pipeline::CCW);
    pipeline->setDepthTest(!isFlat);
    pipeline->setDepthWrite(!isFlat && !key.blended && !isBackdrop);
    pipeline->setDepthOp(clears                                       ? Pipeline::Always
                         : isBackdrop || key.program == Program::Grid ? Pipeline::LessOrEqual
                                                                      : Pipeline::Less);
    if (key.program == Program::Shadow)
        pipeline->setSlopeScaledDepthBias(1);
    if (key.program == Program::Grid) // it lies in a surface that another shader has placed
        pipeline->setDepthBias(-4);
    if (key.program >= Program::ClearShadow && !isBackdrop)
        pipeline->setFlags(Pipeline::UsesScissor);
    if (const Pipeline::TargetBlend blend = blendOf(key); blend.enable)
        pipeline->setTargetBlends({blend});
    entry.pipeline = created(pipeline);
    return pipeline;
}

} // namespace sandbox
