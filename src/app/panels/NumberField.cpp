#include "app/panels/NumberField.h"

#include "app/Theme.h"

#include <QPainter>
#include <muParser.h>

#include <cmath>

namespace sandbox {

NumberField::NumberField(const QString& accessibleName, double least, double most) : m_least(least), m_most(most)
{
    setAccessibleName(accessibleName);
    setToolTip(accessibleName);
    setMinimumWidth(44);
    connect(this, &TextField::textEntered, this,
            [this](const QString& typed) { Q_EMIT entered(parse(typed.trimmed(), locale())); });
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-00.000") + 12 + textMargins().left(), QLineEdit::sizeHint().height()};
}

void NumberField::setValue(std::optional<double> value, const QString& placeholder)
{
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    setPlaceholderText(placeholder);
    display(value ? plain.toString(std::round(*value * 1e4) / 1e4 + 0.0, 'f', QLocale::FloatingPointShortest)
                  : QString());
    m_shown = value && !isModified() ? std::optional(std::pair(text(), *value)) : std::nullopt;
}

std::optional<double> NumberField::number() const
{
    const std::optional<double> value = m_shown && m_shown->first == text() ? m_shown->second : parse(text(), locale());
    return value && *value >= m_least && *value <= m_most ? value : std::nullopt;
}

void NumberField::setAxis(int axis)
{
    m_axis = axis;
    setTextMargins(fontMetrics().horizontalAdvance('X'), 0, -3, 0);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    if (!m_axis)
        return;
    const bool isOnLight = palette().base().color().lightness() > 128;
    QPainter painter(this);
    painter.setPen(isOnLight ? axisColour(*m_axis).darker(165) : axisColour(*m_axis).lighter(115));
    painter.drawText(rect().adjusted(4, 0, 0, 0), Qt::AlignVCenter, QChar("XYZ"[*m_axis]));
}

std::optional<double> NumberField::parse(const QString& text, const QLocale& locale)
{
    // Compatibility form, since a Japanese input method gives full-width digits.
    QString sum = text.normalized(QString::NormalizationForm_KC).replace(locale.decimalPoint(), ".");
    sum.replace(locale.negativeSign(), "-");
    for (QChar& character : sum)
        if (character.isDigit())
            character = QChar('0' + character.digitValue());
    try {
        mu::Parser parser;
        parser.SetExpr(sum.toStdString());
        const double value = parser.Eval();
        return parser.GetNumResults() == 1 && std::isfinite(value) ? std::optional(value) : std::nullopt;
    } catch (const mu::ParserError&) {
        return std::nullopt;
    }
}

QString NumberField::objectionTo(const QString& typed) const
{
    const QString number = typed.trimmed();
    const std::optional<double> value = parse(number, locale());
    if (number.isEmpty() || (value && *value >= m_least && *value <= m_most))
        return {};
    return tr("%1 cannot be \"%2\"; it must be a number from %3 to %4")
        .arg(accessibleName(), number, locale().toString(m_least), locale().toString(m_most));
}

} // namespace sandbox
