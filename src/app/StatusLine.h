#pragma once

#include "session/Jobs.h"

#include <QStatusBar>

class QLabel;

namespace sandbox {

/// Says what the inputs do now, and shows the running job with its Cancel button.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Jobs& jobs, QWidget* parent);

    void setHint(const QString& sentence);
    QString hint() const { return m_sentence; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QString m_sentence;
    QLabel* m_hint;
};

} // namespace sandbox
