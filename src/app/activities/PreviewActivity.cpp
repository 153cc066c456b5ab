#include "app/activities/PreviewActivity.h"

#include "app/input/KeyPositions.h"
#include "toolbar/Icons.h"

#include <QToolBar>

namespace sandbox {

PreviewActivity::PreviewActivity(Editor& editor, FrameLoop& frames, QAction& writePhysics)
    : m_editor(editor), m_frames(frames), m_writePhysics(writePhysics), m_play(themedIcon("play"), tr("Play")),
      m_step(themedIcon("step"), tr("Step")), m_reset(themedIcon("reset"), tr("Reset")),
      m_keep(themedIcon("keep"), tr("Keep these poses"))
{
    const std::array names{"preview-play", "preview-step", "preview-reset", "preview-keep"};
    const std::array<QKeySequence, 4> shortcuts{Qt::Key_Space, Qt::Key_Period, Qt::Key_Backspace,
                                                Qt::CTRL | Qt::Key_Return};
    for (std::size_t i = 0; QAction * action : actions()) {
        action->setObjectName(names.at(i));
        action->setShortcut(shortcuts.at(i));
        action->setToolTip((i == 0 ? tr("Play or pause") : action->text()) + " (" +
                           shortcuts.at(i).toString(QKeySequence::NativeText) + ')');
        action->setEnabled(false);
        ++i;
    }
    connect(&m_play, &QAction::triggered, this, [this] { setPlaying(!m_isPlaying); });
    connect(&m_step, &QAction::triggered, this, [this] {
        setPlaying(false);
        m_editor.session.post([](physics::World& world, physics::GrabManager& hand) {
            hand.advance(qRound(1 / 60.0 / world.stepLength()));
        });
    });
    connect(&m_reset, &QAction::triggered, &editor.session, &Session::restartPreview);
    connect(&m_keep, &QAction::triggered, this, [this] {
        setPlaying(false);
        m_editor.session.keepPreviewedPoses(tr("Keep previewed poses"));
    });
    connect(&editor.session, &Session::objectsChanged, this,
            [this] { m_editor.session.isPreviewing() ? setPlaying(false) : void(); });
}

void PreviewActivity::setPlaying(bool playing)
{
    m_isPlaying = playing;
    m_play.setText(playing ? tr("Pause") : tr("Play"));
    m_play.setIcon(themedIcon(playing ? "pause" : "play"));
    m_frames.setPaused(!playing);
    m_editor.session.post([](physics::World&, physics::GrabManager&) {}); // so that it reports what is awake
}

void PreviewActivity::activate(ActivityContext& context)
{
    context.setTopToolbarBuilder([this] {
        auto bar = std::make_unique<QToolBar>();
        bar->setObjectName("preview-toolbar");
        bar->setAccessibleName(tr("Playback"));
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->setIconSize({20, 20});
        bar->addActions(actions());
        bar->insertSeparator(&m_keep);
        for (QAction* action : actions())
            bar->widgetForAction(action)->setFocusPolicy(Qt::NoFocus);
        const QFontMetrics metrics = bar->fontMetrics();
        bar->widgetForAction(&m_play)->setMinimumWidth(
            std::max(metrics.horizontalAdvance(tr("Pause")), metrics.horizontalAdvance(tr("Play"))) + 56);
        return bar;
    });
    for (QAction* action : actions())
        action->setEnabled(true);
    m_editor.controls.setAlwaysFlying(true);
    m_editor.session.setPreviewing(true);
    setPlaying(false);
    const PlacedObjects& placed = m_editor.placed();
    if (std::ranges::none_of(placed.all(), [&](ObjectId id) { return placed.object(id).motion(); }))
        m_editor.tell({Message::Kind::Hint,
                       tr("Preview plays the physics stored in the file, and this file has no moving bodies."),
                       tr("Write Physics"), [this] { m_writePhysics.trigger(); }});
}

void PreviewActivity::deactivate()
{
    for (QAction* action : actions())
        action->setEnabled(false);
    m_editor.session.setPreviewing(false);
    m_editor.controls.setAlwaysFlying(false);
    m_frames.setPaused(false);
}

QString PreviewActivity::hint() const
{
    return tr("Press Space to play the file's own physics, and fly with %1; the scene changes only if you keep the "
              "poses.")
        .arg(keys::movementLabel());
}

} // namespace sandbox
