#pragma once

#include "app/commands/ArrangeCommands.h"

#include <QDialog>

class QAbstractItemModel;
class QDoubleSpinBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace sandbox {

/// Asks what to scatter over the selected node, and how.
class ScatterDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the values of `last`, whose target is the one to scatter over.
    ScatterDialog(Editor& editor, const QAbstractItemModel& library, const ScatterRequest& last, QWidget* parent);

    ScatterRequest request() const;

private:
    void listProps(Editor& editor, const QAbstractItemModel& library, const ScatterRequest& last);

    NodeId m_target;
    QListWidget* m_props;
    QSpinBox* m_count;
    QLineEdit* m_seed;
    QDoubleSpinBox* m_size;
    std::array<QDoubleSpinBox*, 2> m_scale;
    QDoubleSpinBox* m_yaw;
    QDoubleSpinBox* m_tilt;
};

} // namespace sandbox
