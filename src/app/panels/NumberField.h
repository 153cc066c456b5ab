#pragma once

#include "app/panels/TextField.h"

#include <optional>

namespace sandbox {

/// A number typed in the user's locale. Unlike a spin box it can be blank, for "automatic" or "mixed", and it never
/// rounds a value that the user did not touch.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const QString& accessibleName, double least, double most);

    /// `placeholder` shows while there is no value.
    void setValue(std::optional<double> value, const QString& placeholder = {});
    /// Takes the locale's decimal mark or a point, but no digit grouping, with which "1.234" would be ambiguous.
    static std::optional<double> parse(const QString& text, const QLocale& locale);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// Nothing if the user emptied it.
    void entered(std::optional<double> value);

private:
    QString objectionTo(const QString& typed) const override;

    double m_least;
    double m_most;
};

} // namespace sandbox
