#pragma once

#include "state/Settings.h"

#include <QDialog>

class QDoubleSpinBox;

namespace sandbox {

/// Every change applies at once, except the language.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Settings& settings, QWidget* parent);

private:
    void showNumbers();

    Settings& m_settings;
    std::vector<QDoubleSpinBox*> m_numbers; ///< In the order of Preferences::numbers().
};

} // namespace sandbox
