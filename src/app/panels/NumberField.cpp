#include "app/panels/NumberField.h"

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
    return {fontMetrics().horizontalAdvance("-00.000") + 12, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(std::optional<double> value, const QString& placeholder)
{
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    setPlaceholderText(placeholder);
    display(value ? plain.toString(std::round(*value * 1e4) / 1e4 + 0.0, 'f', QLocale::FloatingPointShortest)
                  : QString());
}

std::optional<double> NumberField::parse(const QString& text, const QLocale& locale)
{
    for (QLocale reader : {locale, QLocale::c()}) {
        reader.setNumberOptions(QLocale::RejectGroupSeparator);
        bool isNumber = false;
        // Compatibility form, since a Japanese input method gives full-width digits.
        if (const double value = reader.toDouble(text.normalized(QString::NormalizationForm_KC), &isNumber);
            isNumber && std::isfinite(value))
            return value;
    }
    return std::nullopt;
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
