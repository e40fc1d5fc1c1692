#pragma once

#include "common/model/app_context.h"
#include "common/view/tab.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <memory>

namespace gamenight::slalom {

class MessageCard;
class SlalomActions;
class SlalomDocument;
class SlopeControls;
class SoundBoard;
namespace Ui {
class SlalomTab;
}

/// The field between its panels, and the one timer, which runs only while something moves.
class SlalomTab : public Tab
{
    Q_OBJECT

public:
    explicit SlalomTab(const AppContext &context, QWidget *parent = nullptr);
    ~SlalomTab() override;

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QList<QAction *> viewActions() const override;
    [[nodiscard]] QList<QMenu *> menus() const override;
    [[nodiscard]] QString helpText() const override;
    void takeFocus() override;
    /// A party is not stored, so one that is under way is asked about.
    [[nodiscard]] bool canClose() override;
    [[nodiscard]] QSize sizeHint() const override;

    [[nodiscard]] SlalomDocument &document() const { return *m_document; }
    /// One frame, as the timer gives them.
    void advance(std::chrono::nanoseconds elapsed);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addPanels();
    void showFrame();
    void followPhase();

    std::unique_ptr<Ui::SlalomTab> m_ui;
    SlalomDocument *m_document;
    SlalomActions *m_actions;
    SlopeControls *m_controls = nullptr;
    MessageCard *m_card = nullptr;
    std::unique_ptr<SoundBoard> m_sounds;
    QTimer m_timer{this};
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_lastFrame{0};
};

} // namespace gamenight::slalom
