#include "app/Theme.h"

#include <QApplication>
#include <QFile>
#include <QStyle>
#include <QToolTip>
#include <glm/gtc/color_space.hpp>

namespace sandbox {

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb ifLight, QRgb ifDark) { return QColor(dark ? ifDark : ifLight); };
    const QColor text = pick(0x1D2127, 0xE6E9EE);
    const QColor faint = pick(0x5C6470, 0xA0A8B4);
    const QColor base = pick(0xFFFFFF, 0x1A1D22);
    QPalette palette(pick(0xFBFBFC, 0x343942), pick(0xF1F2F5, 0x24282E));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x9299A3, 0x6B7380));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, pick(0xF7F8FA, 0x1F2228));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Mid, pick(0xCDD2D9, 0x3E444E));      // borders
    palette.setColor(QPalette::Midlight, pick(0xE0E3E8, 0x363B44)); // under the pointer
    palette.setColor(QPalette::Highlight, pick(0x1F66D1, 0x2F6FD6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1A5BBD, 0x7FB0FF));
    return palette;
}

QColor displayColour(const Vec3& linear)
{
    const glm::vec3 encoded(glm::convertLinearToSRGB(glm::clamp(linear, 0.0, 1.0)));
    return QColor::fromRgbF(encoded.r, encoded.g, encoded.b);
}

Vec3 linearColour(const QColor& colour)
{
    constexpr double steps = 1e6; // enough for sixteen bits, and short in a file
    return glm::round(glm::convertSRGBToLinear(Vec3(colour.redF(), colour.greenF(), colour.blueF())) * steps) / steps;
}

QColor axisColour(int axis)
{
    return std::array{QColor(240, 82, 82), QColor(120, 210, 80), QColor(80, 150, 255)}.at(axis);
}

void applyTheme(Theme theme)
{
    static const bool isSystemDark = QApplication::palette().window().color().lightness() < 128;
    const QPalette palette = themePalette(theme == Theme::System ? isSystemDark : theme == Theme::Dark);
    if (!qApp->styleSheet().isEmpty() && palette.window() == QApplication::palette().window())
        return;
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    if (QFile sheet(":/style.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(
            QString::fromUtf8(sheet.readAll()).replace("@faint", palette.placeholderText().color().name()));
}

} // namespace sandbox
