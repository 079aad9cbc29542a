"""`bandolero campaign` starts or resumes a campaign in the window."""

from argparse import Namespace

from game.campaign import campaign_file, saved_campaigns
from game.campaign.campaign import Campaign
from game.ui.app import App
from game.ui.campaign.start import CampaignStart


def run(args: Namespace) -> int:
    path = campaign_file.find(args.name or campaign_file.USUAL)
    if path.suffix.lower() == ".json" or saved_campaigns.ENVELOPE.fits(path):
        return resume(Campaign.resume(path))
    latest = saved_campaigns.latest(campaign_file.load(path).spec.campaign)
    if latest and (campaign := Campaign.resume(latest)).choices:
        return resume(campaign)
    app = App()
    return app.run(CampaignStart(path))


def resume(campaign: Campaign) -> int:
    app = App()
    app.to_campaign(campaign)
    return app.run(app.screen)
