#include "support/BackendTest.h"

#include "viewport/GraphicsError.h"

#include <QTest>

namespace sandbox::test {

void BackendTest::init()
{
    QFETCH_GLOBAL(const QString, backend);
    m_backend = backend;
    try {
        m_snapshot.emplace(backend);
    } catch (const GraphicsError& error) {
        if (backend == GraphicsDevice::backends().first())
            QFAIL(error.what());
        QSKIP(error.what());
    }
}

void BackendTest::cleanup()
{
    m_snapshot.reset();
    QCOMPARE(VulkanValidation::takeErrors(), QString());
}

} // namespace sandbox::test
