#pragma once

#include "scene/Units.h"

#include <QWidget>

class QComboBox;

namespace sandbox {

/// Two drop-downs, for the unit of length and the axis that is up.
class UnitsFields : public QWidget {
    Q_OBJECT

public:
    explicit UnitsFields(const Units& shown);

    /// What is left as in the file is not set.
    Units units() const;
    /// Runs a dialog around them. Nothing if it is cancelled.
    static std::optional<Units> ask(QWidget* parent, const QString& title, const QString& note, const Units& shown);
    /// Such as "Centimetres, Z up".
    static QString describe(const Units& units);

private:
    QComboBox* m_length;
    QComboBox* m_up;
};

} // namespace sandbox
