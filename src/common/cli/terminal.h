#pragma once

#include <QIODevice>

namespace gamenight {

/// Passes UTF-8 on to another device, less all that a terminal would obey instead of showing. Tabs and line ends pass;
/// another control letter becomes U+FFFD, and one that turns text round is dropped.
class TerminalFilter : public QIODevice
{
public:
    explicit TerminalFilter(QIODevice &target);

protected:
    qint64 readData(char * /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char *data, qint64 size) override;

private:
    QIODevice &m_target;
    /// The end of the last write, if only the next can tell what it is.
    QByteArray m_undecided;
};

/// The same JSON value, with the letters that the filter would change written as escapes.
[[nodiscard]] QByteArray escapedForTerminal(const QByteArray &json);

} // namespace gamenight
