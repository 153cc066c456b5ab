#include "support/Scenes.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sandbox::test;

namespace {

/// Where the code under a folder uses one of these words, outside comments and literals. One place a line.
QString usesOfWords(const QString& folder, const QString& words,
                    QRegularExpression::PatternOptions options = QRegularExpression::NoPatternOption)
{
    // Whatever begins first is taken whole, so a word is captured only where it is code.
    // NOLINTBEGIN(modernize-raw-string-literal): moc cannot read these as raw strings
    const QStringList notCode{"//[^\\n]*", "/\\*[\\s\\S]*?\\*/", "R\"(\\w*)\\([\\s\\S]*?\\)\\1\"",
                              "\"(?:\\\\.|[^\"\\\\\\n])*\"", "'(?:\\\\.|[^'\\\\])'"};
    // NOLINTEND(modernize-raw-string-literal)
    const QRegularExpression token(notCode.join('|') + "|\\b(?<word>" + words.simplified().replace(' ', '|') + ")\\b",
                                   options);
    QDirIterator files(SANDBOX_SOURCE_DIR "/" + folder, {"*.cpp", "*.h", "*.glsl", "*.vert", "*.frag"}, QDir::Files,
                       QDirIterator::Subdirectories);
    if (!files.hasNext())
        return folder + " has no code";
    QString places;
    while (files.hasNext()) {
        const QString text = readBytes(files.next());
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            if (match.capturedLength("word") == 0)
                continue;
            const qsizetype line = text.left(match.capturedStart()).count('\n') + 1;
            places += QString("%1:%2: %3\n").arg(files.fileName()).arg(line).arg(match.captured("word"));
        }
    }
    return places;
}

} // namespace

/// Names that are fine on Linux, and stop the build or a shader on Windows or macOS.
class TestPortability : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noNameIsAMacroOfWindows()
    {
        const QString macros = "near far NEAR FAR small hyper interface pascal cdecl IN OUT OPTIONAL CONST VOID ERROR "
                               "DELETE IGNORE INFINITE ABSOLUTE RELATIVE TRANSPARENT OPAQUE DIFFERENCE";
        for (const char* folder : {"src", "tests"}) {
            const QString places = usesOfWords(folder, macros);
            QVERIFY2(places.isEmpty(), qPrintable(places));
        }
    }

    void noNameInAShaderIsAKeywordOfHlsl()
    {
        // Its compiler knows these in any case.
        const QString inAnyCase = "asm decl pass technique";
        const QString keywords =
            "AppendStructuredBuffer BlendState Buffer ByteAddressBuffer ComputeShader DepthStencilState DomainShader "
            "GeometryShader HullShader InputPatch LineStream OutputPatch PixelShader PointStream RasterizerState "
            "SamplerState StructuredBuffer Texture Texture1D Texture2D Texture3D TextureCube TriangleStream "
            "VertexShader "
            "cbuffer column_major compile dword export extern fxgroup groupshared half inline interface line lineadj "
            "linear matrix namespace nointerpolation packoffset pixelfragment point register row_major sampler snorm "
            "stateblock static string tbuffer technique10 technique11 triangle triangleadj typedef unorm unsigned "
            "vector "
            "vertexfragment "
            // Its own functions, which a name would hide from the translated code.
            "clip ddx ddy fmod frac lerp mad mul rcp rsqrt saturate";
        const QString places = usesOfWords("resources/shaders", inAnyCase, QRegularExpression::CaseInsensitiveOption) +
                               usesOfWords("resources/shaders", keywords);
        QVERIFY2(places.isEmpty(), qPrintable(places));
    }

    void noNameInAShaderIsAKeywordOfMetal()
    {
        const QString keywords =
            "access alignas alignof and array auto bitand bitor catch char class compl constant constexpr decltype "
            "delete device enum explicit fragment friend goto half kernel long metal mutable namespace new noexcept "
            "not "
            "nullptr operator or private protected public sampler short signed sizeof template this thread threadgroup "
            "throw try typeid typename union using vertex virtual xor";
        const QString places = usesOfWords("resources/shaders", keywords);
        QVERIFY2(places.isEmpty(), qPrintable(places));
    }
};

QTEST_GUILESS_MAIN(TestPortability)
#include "TestPortability.moc"
