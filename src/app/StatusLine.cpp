#include "app/StatusLine.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace sandbox {

StatusLine::StatusLine(Jobs& jobs, QWidget* parent) : QStatusBar(parent), m_hint(new QLabel)
{
    setSizeGripEnabled(false);
    m_hint->setObjectName("status-hint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setIndent(8);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->installEventFilter(this);
    addWidget(m_hint, 1);

    auto* title = new QLabel;
    title->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(140, 8);
    bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel-job");
    cancel->setToolTip(tr("Cancel (Esc)"));
    cancel->setFocusPolicy(Qt::TabFocus);
    auto* progress = new QWidget;
    auto* row = new QHBoxLayout(progress);
    row->setContentsMargins(0, 0, 4, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{title, bar, cancel})
        row->addWidget(part);
    addPermanentWidget(progress);
    setFixedHeight(cancel->sizeHint().height() + 6); // the same with and without a job, so the view never resizes

    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [&jobs, bar] { bar->setValue(qRound(jobs.progress() * 100)); });
    connect(cancel, &QPushButton::clicked, &jobs, &Jobs::cancel);
    const auto follow = [=, &jobs](bool busy) {
        title->setText(title->fontMetrics().elidedText(jobs.current().title, Qt::ElideMiddle, 260));
        bar->setValue(0);
        cancel->setEnabled(jobs.current().canCancel);
        progress->setVisible(busy);
        busy ? ticker->start(100) : ticker->stop();
    };
    connect(&jobs, &Jobs::slowChanged, this, follow);
    follow(jobs.isSlow());
}

void StatusLine::setHint(const QString& sentence)
{
    m_sentence = sentence;
    m_hint->setText(m_hint->fontMetrics().elidedText(sentence, Qt::ElideRight, m_hint->width() - 12));
}

bool StatusLine::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setHint(m_sentence);
    return false;
}

} // namespace sandbox
