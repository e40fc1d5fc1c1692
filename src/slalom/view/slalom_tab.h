#pragma once

#include "common/model/app_context.h"
#include "common/view/tab.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <memory>

namespace gamenight::slalom {

class CardDeck;
class Hud;
class SlalomActions;
class SlalomDocument;
class SlopeControls;
class SlopeView;
class SoundBoard;

/// The slope, from edge to edge, and the one timer, which runs only while something moves.
class SlalomTab : public Tab
{
    Q_OBJECT

public:
    explicit SlalomTab(const AppContext &context, QWidget *parent = nullptr);
    ~SlalomTab() override;

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QList<QAction *> viewActions() const override;
    [[nodiscard]] QList<QMenu *> menus() const override;
    [[nodiscard]] QString guidePage() const override;
    void takeFocus() override;
    [[nodiscard]] QString bookmark() const override;
    void returnTo(const QString &bookmark) override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

    [[nodiscard]] SlalomDocument &document() const { return *m_document; }
    /// Plays a replay. Throws Error if it cannot be read, or if a party has the slope.
    void openFile(const QString &path) override;
    /// One frame, as the timer gives them.
    void advance(std::chrono::nanoseconds elapsed);

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showFrame();
    void followPhase();

    SlalomDocument *m_document;
    SlalomActions *m_actions;
    SlopeView *m_view;
    SlopeControls *m_controls;
    Hud *m_hud;
    CardDeck *m_cards;
    std::unique_ptr<SoundBoard> m_sounds;
    QTimer m_timer{this};
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_lastFrame{0};
};

} // namespace gamenight::slalom
