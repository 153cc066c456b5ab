#pragma once

#include <QLineEdit>

#include <optional>

namespace sandbox {

/// A number typed in the user's locale. Unlike a spin box it can be blank, for "automatic" or "mixed", and it never
/// rounds a value that the user did not touch.
class NumberField : public QLineEdit {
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
    void refused(const QString& reason);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void commit();

    double m_least;
    double m_most;
    QString m_shown;
};

} // namespace sandbox
