#pragma once

#include "app/Editor.h"

#include <QUndoView>

namespace sandbox {

/// The undo steps; picking one goes back or forward to it.
class HistoryPanel : public QUndoView {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)

public:
    explicit HistoryPanel(Editor& editor) : QUndoView(&editor.document.history()), m_editor(editor)
    {
        setAccessibleName(tr("Undo history"));
        setEmptyLabel(tr("As opened"));
        connect(&editor.jobs, &Jobs::busyChanged, this, &QWidget::setDisabled);
    }

private:
    // What is still falling has to get into its step before the steps are moved through.
    void mousePressEvent(QMouseEvent* event) override
    {
        m_editor.quiesce();
        QUndoView::mousePressEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        m_editor.quiesce();
        QUndoView::keyPressEvent(event);
    }

    Editor& m_editor;
};

} // namespace sandbox
