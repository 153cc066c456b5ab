#pragma once

#include <QFormLayout>
#include <QLabel>

#include <optional>

// Small pieces that the panels and dialogs share.
namespace sandbox {

inline QLabel* styledLabel(const QString& text, const char* style)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty(style, true);
    return label;
}

inline QLabel* heading(const QString& text)
{
    return styledLabel(text, "heading");
}

inline QLabel* faintNote(const QString& text)
{
    QLabel* label = styledLabel(text, "faint");
    label->setWordWrap(true);
    return label;
}

inline QWidget* sideBySide(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    holder->setFocusProxy(*widgets.begin());
    return holder;
}

inline QFormLayout* newForm(QWidget* holder)
{
    auto* form = new QFormLayout(holder);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

/// Also names the field for screen readers.
inline void addField(QFormLayout& form, const QString& label, QWidget* field)
{
    if (field->accessibleName().isEmpty())
        field->setAccessibleName(label);
    form.addRow(label, field);
}

/// The value that all items share, if they do.
template <typename Range, typename Project>
auto commonValue(const Range& items, Project&& project)
    -> std::optional<std::decay_t<decltype(project(*items.begin()))>>
{
    if (items.empty())
        return std::nullopt;
    const auto first = project(*items.begin());
    for (const auto& item : items)
        if (project(item) != first)
            return std::nullopt;
    return first;
}

} // namespace sandbox
