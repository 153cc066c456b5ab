#pragma once

#include "app/panels/TextField.h"

#include <optional>

namespace sandbox {

/// A number or a sum, such as "2+2" or "90/4", typed in the user's locale. Unlike a spin box it can be blank, for
/// "automatic" or "mixed", and it never rounds a value that the user did not touch.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const QString& accessibleName, double least, double most);

    /// `placeholder` shows while there is no value.
    void setValue(std::optional<double> value, const QString& placeholder = {});
    /// Of the text as it stands, to all its digits if it was not touched. Nothing if it is no number within range.
    std::optional<double> number() const;
    /// Shows X, Y or Z in front of the number.
    void setAxis(int axis);
    /// Takes the locale's decimal mark or a point, but no digit grouping, with which "1.234" would be ambiguous.
    static std::optional<double> parse(const QString& text, const QLocale& locale);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// Nothing if the user emptied it.
    void entered(std::optional<double> value);

private:
    QString objectionTo(const QString& typed) const override;
    void paintEvent(QPaintEvent* event) override;

    std::optional<int> m_axis;
    std::optional<std::pair<QString, double>> m_shown;
    double m_least;
    double m_most;
};

} // namespace sandbox
