#include "base/Error.h"

#include <QCoreApplication>

namespace sandbox {

QString describeFailure(const std::exception_ptr& failure)
{
    QString detail = "?";
    try {
        std::rethrow_exception(failure);
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Failure", "There is not enough memory.");
    } catch (const std::exception& error) {
        detail = QString::fromUtf8(error.what());
    } catch (...) { // NOLINT(bugprone-empty-catch): it has no text to give
    }
    return QCoreApplication::translate("Failure", "An internal error occurred (%1).").arg(detail);
}

} // namespace sandbox
