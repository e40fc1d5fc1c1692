#pragma once

#include <QTextBrowser>

namespace gamenight::app {

/// Sets a page of the guide in the program's type and colours, as one column of a readable width.
class GuideBrowser : public QTextBrowser
{
    Q_OBJECT

public:
    explicit GuideBrowser(QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void sayLinkOrPicture();
    void dress();
    void fitColumn();
};

} // namespace gamenight::app
