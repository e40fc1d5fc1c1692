#pragma once

#include "common/model/app_context.h"
#include "common/view/tab.h"

#include <QHash>

class QStackedWidget;
class QTabBar;

namespace gamenight::bowling {

class ClubActions;
class ClubDocument;
class SheetDocument;

/// The scoresheet, and the club's pages behind it. Each page is a Tab of its own, built when first shown.
class BowlingTab : public Tab
{
    Q_OBJECT

public:
    enum class Page { Scoresheet, Games, Bowlers, Statistics, League };

    explicit BowlingTab(const AppContext &context, QWidget *parent = nullptr);
    ~BowlingTab() override;

    void showPage(Page page);
    [[nodiscard]] ClubDocument &club() const { return *m_club; }
    [[nodiscard]] SheetDocument &sheetDocument() const { return *m_sheet; }

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QList<QAction *> editActions() const override;
    [[nodiscard]] QList<QAction *> viewActions() const override;
    [[nodiscard]] QList<QMenu *> menus() const override;
    [[nodiscard]] QUndoStack *undoStack() const override;
    [[nodiscard]] QString guidePage() const override;
    void takeFocus() override;
    void openFile(const QString &path) override;
    [[nodiscard]] bool canClose() override;

private:
    void addPageTitle(const QString &title);
    void showCurrentPage();
    [[nodiscard]] Tab *createPage(Page page);
    [[nodiscard]] Tab *currentPage() const;

    std::unique_ptr<ClubDocument> m_club;
    std::unique_ptr<SheetDocument> m_sheet;
    ClubActions *m_clubActions;
    QTabBar *m_switcher;
    QStackedWidget *m_stack;
    QHash<int, Tab *> m_pages;
    QList<QAction *> m_pageActions;
    QAction *m_fileSeparator;
    QAction *m_viewSeparator;
};

} // namespace gamenight::bowling
