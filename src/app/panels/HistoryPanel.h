#pragma once

#include "app/Editor.h"

#include <QUndoView>

namespace sandbox {

/// The undo steps; picking one goes back or forward to it.
class HistoryPanel : public QUndoView {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)

public:
    explicit HistoryPanel(Editor& editor) : QUndoView(&editor.document.history()), m_jobs(editor.jobs)
    {
        setAccessibleName(tr("Undo history"));
        setEmptyLabel(tr("As opened"));
        connect(&editor.jobs, &Jobs::slowChanged, this, &QWidget::setDisabled);
    }

private:
    // A job works on the scene as it is, and the view only greys out for a slow one.
    bool viewportEvent(QEvent* event) override { return isHeldBack(*event) || QUndoView::viewportEvent(event); }
    bool event(QEvent* event) override { return isHeldBack(*event) || QUndoView::event(event); }
    bool isHeldBack(const QEvent& event) const { return event.isInputEvent() && m_jobs.isBusy(); }

    const Jobs& m_jobs;
};

} // namespace sandbox
