#include "toolbar/ToolbarSlot.h"

#include <QVBoxLayout>

namespace sandbox {

ToolbarSlot::ToolbarSlot(QWidget* parent) : QWidget(parent)
{
    setObjectName("activity-top-toolbar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    (new QVBoxLayout(this))->setContentsMargins({});
}

void ToolbarSlot::setBuilder(const ToolbarBuilder& builder)
{
    const int before = toolbarHeight();
    delete std::exchange(m_toolbar, nullptr);
    if (builder) {
        m_toolbar = builder().release();
        layout()->addWidget(m_toolbar);
        m_toolbar->show();
    }
    if (toolbarHeight() != before)
        Q_EMIT toolbarHeightChanged(toolbarHeight());
}

} // namespace sandbox
