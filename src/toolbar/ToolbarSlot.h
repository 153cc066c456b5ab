#pragma once

#include <QWidget>

#include <functional>

namespace sandbox {

using ToolbarBuilder = std::function<std::unique_ptr<QWidget>()>;

/// The strip above the viewport, in the centre column only. It is empty, and has no height, until an activity
/// gives it a builder.
class ToolbarSlot : public QWidget {
    Q_OBJECT
    Q_PROPERTY(int toolbarHeight READ toolbarHeight NOTIFY toolbarHeightChanged)

public:
    explicit ToolbarSlot(QWidget* parent = nullptr);

    /// Destroys the present toolbar, and builds the new one, if any.
    void setBuilder(const ToolbarBuilder& builder);
    QWidget* toolbar() const { return m_toolbar; }
    int toolbarHeight() const { return m_toolbar ? m_toolbar->sizeHint().height() : 0; }

Q_SIGNALS:
    void toolbarHeightChanged(int height);

private:
    QWidget* m_toolbar = nullptr;
};

} // namespace sandbox
