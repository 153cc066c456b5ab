#pragma once

#include "commands/Scatter.h"

#include <QCommandLineParser>
#include <QSize>

namespace sandbox::cli {

/// Checked access to a parsed command line. Anything missing or malformed throws an Error that names the option.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// Prints the help or the version and exits, if asked to. Only `repeatable` options may have several values.
    Arguments(QCommandLineParser& parser, const QStringList& words, const QStringList& repeatable = {});

    bool has(const char* option) const { return m_parser.isSet(option); }
    QString text(const char* option) const;
    QStringList texts(const char* option) const;
    double number(const char* option, double least, double most) const;
    qint64 whole(const char* option, qint64 least, qint64 most) const;
    /// "A:B", or one number for both.
    Vec2 range(const char* option, double least, double most) const;
    /// "WxH".
    QSize size(const char* option) const;
    template <typename T>
    T within(const char* option, const commands::Range<T>& range) const
    {
        if constexpr (std::is_integral_v<T>)
            return static_cast<T>(whole(option, range.least, range.most));
        else
            return number(option, range.least, range.most);
    }
    QString choice(const char* option, const QStringList& allowed) const;
    /// Empty if there is none; more than one is an error.
    QString optionalFile() const;
    QString file() const;

    /// From --units and --up, which every form takes.
    Units units() const;
    /// Reads file(), and prints its notices.
    gltf::SharedAsset open(gltf::Images images = gltf::Images::Skip) const;
    /// The scene file to write, checked before any work is done.
    QString output() const;

private:
    [[noreturn]] void refuse(const char* option, const QString& expected) const;

    QCommandLineParser& m_parser;
};

} // namespace sandbox::cli
