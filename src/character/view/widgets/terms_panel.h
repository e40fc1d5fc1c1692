#pragma once

#include <QTextBrowser>

namespace gamenight::character {

/// Explains, beside a list, the words of the rules that its current row uses.
class TermsPanel : public QTextBrowser
{
    Q_OBJECT

public:
    explicit TermsPanel(QWidget *parent = nullptr);

    void explain(const QString &text);
};

} // namespace gamenight::character
