#pragma once

#include <QWidget>

class QListWidget;

namespace gamenight::app {

class GuideBrowser;

/// The guide's contents beside one of its pages. It has no parent, so that the main window can come in front of it.
class GuideWindow : public QWidget
{
    Q_OBJECT

public:
    GuideWindow();

    /// Brings the window to the front, on that page.
    void showPage(const QString &page);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fillContents();
    void markPage(const QUrl &source);

    QListWidget *m_contents;
    GuideBrowser *m_browser;
    /// The browser's own source() still gives the page before while it signals a new one.
    QString m_page;
};

} // namespace gamenight::app
