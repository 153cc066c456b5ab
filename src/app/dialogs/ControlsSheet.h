#pragma once

#include <QDialog>

namespace sandbox {

/// Every input of every mode on one page, with the user's own letters.
class ControlsSheet : public QDialog {
    Q_OBJECT

public:
    explicit ControlsSheet(QWidget* parent);
};

} // namespace sandbox
