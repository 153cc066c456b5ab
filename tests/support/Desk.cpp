#include "support/Desk.h"

#include "commands/Objects.h"
#include "commands/Repeat.h"
#include "document/Saving.h"
#include "interaction/GrabDrag.h"

namespace sandbox::test {
namespace {

constexpr double frame = 1.0 / 60; // s

} // namespace

Desk::Desk(const gltf::SharedAsset& asset)
{
    const auto complain = [this](const QString& text) { complaints << text; };
    QObject::connect(&session, &Session::refused, complain);
    QObject::connect(&session, &Session::failed, complain);
    QObject::connect(&session, &Session::fellOutOfWorld, [this] { complaints << "fell out of the world"; });
    session.open(Transaction(asset), {}, {});
}

void Desk::waitForPhysics()
{
    if (!session.waitForPhysics(std::chrono::minutes(2)))
        qFatal("physics does not answer");
}

void Desk::run(double seconds)
{
    for (int frames = qRound(seconds / frame); frames > 0; --frames) {
        waitForPhysics();
        session.advance(Seconds(frame));
    }
    waitForPhysics();
    session.advance(Seconds(0));
}

bool Desk::settle()
{
    if (!QTest::qWaitFor([this] { return !session.jobs().isBusy(); }, 120'000))
        return false;
    for (int seconds = 0; seconds < 60 && session.isMoving(); ++seconds)
        run(1);
    return !session.isMoving();
}

void Desk::carry(ObjectId id, const Vec2& metres)
{
    constexpr int strides = 30;
    const Vec3 middle = placed().boundsOf(id).centre();
    const View view{{middle + Vec3(0, 0, 10)}, {1000, 1000}};
    const auto pointerAt = [&](double share) {
        return Pointer{view.project(middle + Vec3(metres * share, 0)).value_or(Vec2(0))};
    };
    auto made =
        std::make_unique<GrabDrag>(DragStart{session, view, pointerAt(0), id, placed().object(id).bounds.centre()});
    GrabDrag& drag = *made;
    session.beginGesture(std::move(made));
    for (int stride = 1; stride <= strides && session.gesture(); ++stride) {
        drag.update(pointerAt(static_cast<double>(stride) / strides));
        run(frame);
    }
    run(0.4);
}

void Desk::shift(const std::vector<NodeId>& nodes, const Vec3& metres)
{
    session.edit("shift", [=](Transaction& edit) {
        edit.change(nodes, [&](NodeState& state) { state.local.translation += metres; });
    });
}

void Desk::duplicate(const std::vector<NodeId>& nodes)
{
    session.edit("duplicate", [=](Transaction& edit) { commands::duplicate(edit, nodes, {1, 0, 0}); });
}

void Desk::remove(const std::vector<NodeId>& nodes)
{
    session.edit("delete", [=](Transaction& edit) { commands::remove(edit, nodes); });
}

void Desk::save(const QString& path)
{
    session.runOnScene("save", [this, path](Transaction& edit, Task&) -> Jobs::Action {
        gltf::writePackage(composeWithGuesses(edit.file()).package, path);
        return [this, path] { document().noteSaved(path); };
    });
}

} // namespace sandbox::test
