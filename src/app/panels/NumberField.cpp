#include "app/panels/NumberField.h"

#include <QKeyEvent>

#include <cmath>

namespace sandbox {

NumberField::NumberField(const QString& accessibleName, double least, double most) : m_least(least), m_most(most)
{
    setAccessibleName(accessibleName);
    setToolTip(accessibleName);
    setMinimumWidth(44);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-00.000") + 12, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(std::optional<double> value, const QString& placeholder)
{
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    m_shown =
        value ? plain.toString(std::round(*value * 1e4) / 1e4 + 0.0, 'f', QLocale::FloatingPointShortest) : QString();
    setPlaceholderText(placeholder);
    setText(m_shown);
    setCursorPosition(0);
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

void NumberField::commit()
{
    if (!isModified())
        return;
    const QString typed = text().trimmed();
    const std::optional<double> value = parse(typed, locale());
    setText(m_shown);
    if (typed.isEmpty() || (value && *value >= m_least && *value <= m_most))
        Q_EMIT entered(value);
    else
        Q_EMIT refused(tr("%1 cannot be \"%2\"; it must be a number from %3 to %4")
                           .arg(accessibleName(), typed, locale().toString(m_least), locale().toString(m_most)));
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        setText(m_shown);
    QLineEdit::keyPressEvent(event);
}

} // namespace sandbox
