#pragma once

#include "app/Editor.h"
#include "commands/Repeat.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace sandbox {

class NumberField;

/// Asks for a pattern in which to repeat the selection, and shows it in the view for as long as it is open.
class RepeatDialog : public QDialog {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Line, Grid, Circle };

    /// It stands in a corner of `viewport`. Something must be selected.
    RepeatDialog(Editor& editor, Shape shape, QWidget& viewport);

    commands::Pattern pattern() const;
    void done(int result) override;

private:
    QSpinBox* addCount(const char* name, const QString& label, int value);
    NumberField* numberField(const QString& name, const QString& label, double value, double most);
    void addLineFields(const Footprint& footprint);
    void addGridFields(const Footprint& footprint);
    void addCircleFields(const Footprint& footprint);
    void preview();

    Editor& m_editor;
    std::vector<NodeId> m_nodes;
    QFormLayout* m_form;
    QLabel* m_objection;
    QPushButton* m_accept = nullptr;
    QList<NumberField*> m_numbers;
    std::function<commands::Pattern()> m_read;
};

} // namespace sandbox
